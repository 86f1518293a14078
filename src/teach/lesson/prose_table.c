/*
 * Tables, as GitHub writes them. To cmark one is a paragraph, whose second line is a rule such as
 * "|---|--:|". Its text is read as any paragraph's is, and then cut at bars and at line ends.
 */
#include "base/memory.h"
#include "teach/lesson/reader.h"

#include <string.h>

static bool is_break(cmark_node *node) {
    cmark_node_type type = cmark_node_get_type(node);
    return type == CMARK_NODE_SOFTBREAK || type == CMARK_NODE_LINEBREAK;
}

/* NULL unless that line is plain text. */
static const char *second_line(cmark_node *paragraph) {
    cmark_node *node = cmark_node_first_child(paragraph);
    while (node != NULL && !is_break(node)) {
        node = cmark_node_next(node);
    }
    node = cmark_node_next(node);
    bool is_whole = cmark_node_next(node) == NULL || is_break(cmark_node_next(node));
    return cmark_node_get_type(node) == CMARK_NODE_TEXT && is_whole ? cmark_node_get_literal(node)
                                                                    : NULL;
}

bool table_recognize(cmark_node *paragraph, char *alignments) {
    const char *rule = second_line(paragraph);
    if (rule == NULL || rule[strspn(rule, "|-: \t")] != '\0' || strchr(rule, '|') == NULL) {
        return false;
    }
    size_t count = 0;
    for (const char *at = strchr(rule, '-'); at != NULL; at = strchr(at, '-')) {
        if (count == LESSON_MAX_COLUMNS) {
            return false;
        }
        bool has_left = at > rule && at[-1] == ':';
        at += strspn(at, "-");
        alignments[count++] = "llrc"[2 * (*at == ':') + has_left];
    }
    return count > 0;
}

struct cutter {
    struct prose *prose;
    struct text_block row;
    size_t first_line;
    int column;
    bool is_in_cell; /* the cell has words already */
    bool is_in_row;  /* so a bar ends a cell, and does not begin the first */
};

static void add_words(struct cutter *cutter, enum text_style style, const char *text,
                      size_t length) {
    for (; !cutter->is_in_cell && length > 0 && *text == ' '; length--) {
        text++;
    }
    if (length > 0) {
        ARRAY_PUSH(&cutter->row.runs,
                   (struct text_run){style, memory_copy_span(text, length), cutter->column});
        cutter->is_in_cell = true;
        cutter->is_in_row = true;
    }
}

static void end_cell(struct cutter *cutter) {
    if (cutter->is_in_cell) {
        char *text = cutter->row.runs.items[cutter->row.runs.count - 1].text;
        for (size_t length = strlen(text); length > 0 && text[length - 1] == ' '; length--) {
            text[length - 1] = '\0';
        }
    }
    cutter->column += cutter->is_in_row;
    cutter->is_in_cell = false;
    cutter->is_in_row = true;
}

static void end_row(struct cutter *cutter) {
    end_cell(cutter);
    size_t line = cutter->row.line;
    if (line != cutter->first_line + 1) {
        ARRAY_PUSH(cutter->prose, cutter->row);
    }
    *cutter = (struct cutter){.prose = cutter->prose,
                              .row = {.kind = BLOCK_TABLE_ROW, .line = line + 1},
                              .first_line = cutter->first_line};
}

void table_add_rows(const struct text_block *lines, struct prose *prose) {
    struct cutter cutter = {.prose = prose,
                            .row = {.kind = BLOCK_TABLE_HEAD, .line = lines->line},
                            .first_line = lines->line};
    memcpy(cutter.row.alignments, lines->alignments, sizeof lines->alignments);
    for (size_t i = 0; i < lines->runs.count; i++) {
        struct text_run run = lines->runs.items[i];
        for (const char *text = run.text; *text != '\0';) {
            size_t length = strcspn(text, run.style == TEXT_CODE ? "" : "|\n");
            if (cutter.row.line != cutter.first_line + 1) {
                add_words(&cutter, run.style, text, length);
            }
            text += length;
            if (*text != '\0') {
                (*text++ == '|' ? end_cell : end_row)(&cutter);
            }
        }
    }
    end_row(&cutter);
}
