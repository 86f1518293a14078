/* Markdown's paragraphs, tables and code, flattened to blocks of styled runs. */
#include "base/memory.h"
#include "teach/lesson/reader.h"

#include <stdio.h>
#include <string.h>

/* Lists that are nested deeper than this are not indented further. */
enum {
    DEEPEST = 8
};

struct writer {
    struct text_block *block;
    struct buffer pending; /* the run being written */
    enum text_style style;
    int strong; /* how many of each are open */
    int emphasis;
    bool after_soft_break;
};

static void end_run(struct writer *writer) {
    if (writer->pending.count > 0) {
        struct text_run run = {writer->style, buffer_release(&writer->pending), 0};
        ARRAY_PUSH(&writer->block->runs, run);
    }
}

static void write_text(struct writer *writer, const char *text, bool is_code) {
    if (text[0] == '\0') {
        return;
    }
    struct buffer *pending = &writer->pending;
    if (writer->after_soft_break && block_needs_space(buffer_text(pending), pending->count, text)) {
        buffer_add(pending, " ");
    }
    writer->after_soft_break = false;
    enum text_style style = writer->emphasis > 0 ? TEXT_EMPHASIS : TEXT_PLAIN;
    style = writer->strong > 0 ? TEXT_STRONG : style;
    style = is_code ? TEXT_CODE : style;
    if (style != writer->style) {
        end_run(writer);
        writer->style = style;
    }
    buffer_add(pending, text);
}

/* HTML is shown as it was typed, but for its comments. */
static void write_html(struct writer *writer, const char *html) {
    for (const char *comment = NULL; (comment = strstr(html, "<!--")) != NULL;) {
        char *before = memory_copy_span(html, (size_t)(comment - html));
        write_text(writer, before, false);
        free(before);
        const char *end = strstr(comment, "-->");
        html = end != NULL ? end + strlen("-->") : "";
    }
    write_text(writer, html, false);
}

/* A terminal cannot follow a link, so it shows where the link leads. */
static void write_address(struct writer *writer, cmark_node *link) {
    const char *address = cmark_node_get_url(link);
    const char *label = cmark_node_get_literal(cmark_node_first_child(link));
    if (strstr(address, "://") != NULL && (label == NULL || strcmp(label, address) != 0)) {
        write_text(writer, " (", false);
        write_text(writer, address, true);
        write_text(writer, ")", false);
    }
}

static void write_inline(struct writer *writer, cmark_node *node, bool is_entering) {
    cmark_node_type type = cmark_node_get_type(node);
    if (type == CMARK_NODE_TEXT || type == CMARK_NODE_CODE) {
        write_text(writer, cmark_node_get_literal(node), type == CMARK_NODE_CODE);
    } else if (type == CMARK_NODE_HTML_INLINE) {
        write_html(writer, cmark_node_get_literal(node));
    } else if (type == CMARK_NODE_SOFTBREAK && writer->block->kind != BLOCK_TABLE_HEAD) {
        writer->after_soft_break = true;
    } else if (type == CMARK_NODE_SOFTBREAK || type == CMARK_NODE_LINEBREAK) {
        write_text(writer, "\n", false);
    } else if (type == CMARK_NODE_STRONG) {
        writer->strong += is_entering ? 1 : -1;
    } else if (type == CMARK_NODE_EMPH) {
        writer->emphasis += is_entering ? 1 : -1;
    } else if (type == CMARK_NODE_LINK && !is_entering) {
        write_address(writer, node);
    }
}

static void write_inlines(struct lesson_reader *reader, struct writer *writer, cmark_node *parent) {
    struct place place = reader_place(reader, parent);
    cmark_iter *walk = cmark_iter_new(parent);
    for (cmark_event_type event; (event = cmark_iter_next(walk)) != CMARK_EVENT_DONE;) {
        cmark_node *node = cmark_iter_get_node(walk);
        cmark_node_type type = cmark_node_get_type(node);
        place.line += type == CMARK_NODE_SOFTBREAK || type == CMARK_NODE_LINEBREAK;
        if (event == CMARK_EVENT_ENTER) {
            slips_check_inline(&reader->lesson->slips, node, place);
        }
        write_inline(writer, node, event == CMARK_EVENT_ENTER);
    }
    cmark_iter_free(walk);
}

/*
 * Tables, as GitHub writes them. To cmark one is a paragraph, whose second line is a rule such as
 * "|---|--:|". Its text is read as any paragraph's is, and then cut at bars and at line ends.
 */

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

/* If it is one, sets a head's alignments. */
static bool table_recognize(cmark_node *paragraph, char *alignments) {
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

/* `lines` is the table's paragraph, with a newline between lines. */
static void table_add_rows(const struct text_block *lines, struct prose *prose) {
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

/* ---- Blocks ---- */

static struct text_block read_block(struct lesson_reader *reader, cmark_node *node) {
    struct text_block block = {.line = reader_place(reader, node).line};
    struct writer writer = {.block = &block};
    cmark_node_type type = cmark_node_get_type(node);
    if (type == CMARK_NODE_CODE_BLOCK) {
        block.kind = BLOCK_CODE;
        write_text(&writer, cmark_node_get_literal(node), true);
    } else if (type == CMARK_NODE_HTML_BLOCK) {
        write_html(&writer, cmark_node_get_literal(node));
    } else {
        bool is_table = type == CMARK_NODE_PARAGRAPH && table_recognize(node, block.alignments);
        block.kind = is_table ? BLOCK_TABLE_HEAD : BLOCK_PARAGRAPH;
        write_inlines(reader, &writer, node);
    }
    while (writer.pending.count > 0 && writer.pending.items[writer.pending.count - 1] == '\n') {
        buffer_truncate(&writer.pending, writer.pending.count - 1);
    }
    end_run(&writer);
    ARRAY_FREE(&writer.pending);
    return block;
}

/* The list's start moves on with each item, which saves counting from the first every time. */
static void mark_item(struct text_block *block, cmark_node *item) {
    cmark_node *list = cmark_node_parent(item);
    if (cmark_node_get_list_type(list) != CMARK_ORDERED_LIST) {
        block->marker[0] = '-';
        return;
    }
    int number = cmark_node_get_list_start(list);
    snprintf(block->marker, sizeof block->marker, "%d.", number);
    cmark_node_set_list_start(list, number + 1);
}

static void place_block(struct text_block *block, cmark_node *node) {
    cmark_node *parent = cmark_node_parent(node);
    if (cmark_node_get_type(parent) == CMARK_NODE_ITEM && cmark_node_previous(node) == NULL) {
        mark_item(block, parent);
    }
    for (; parent != NULL && block->depth < DEEPEST; parent = cmark_node_parent(parent)) {
        cmark_node_type type = cmark_node_get_type(parent);
        block->depth += type == CMARK_NODE_ITEM;
        if (block->kind == BLOCK_PARAGRAPH && type == CMARK_NODE_ITEM) {
            block->kind = BLOCK_ITEM;
        } else if (block->kind == BLOCK_PARAGRAPH && type == CMARK_NODE_BLOCK_QUOTE) {
            block->kind = BLOCK_QUOTE;
        }
    }
}

static void block_free(struct text_block *block) {
    for (size_t i = 0; i < block->runs.count; i++) {
        free(block->runs.items[i].text);
    }
    ARRAY_FREE(&block->runs);
}

void prose_read(struct lesson_reader *reader, cmark_node *node) {
    struct page *page = &reader->page;
    struct text_block block = read_block(reader, node);
    struct prose *prose = page->question.kind == QUESTION_NONE ? &page->text : &page->afterword;
    if (block.kind == BLOCK_TABLE_HEAD) {
        table_add_rows(&block, prose);
        block_free(&block);
    } else if (block.runs.count > 0) {
        place_block(&block, node);
        ARRAY_PUSH(prose, block);
    }
}

char *prose_read_heading(struct lesson_reader *reader, cmark_node *node) {
    struct text_block block = read_block(reader, node);
    struct buffer words = {0};
    for (size_t i = 0; i < block.runs.count; i++) {
        buffer_add(&words, block.runs.items[i].text);
    }
    block_free(&block);
    ARRAY_PUSH(&reader->lesson->kept, buffer_release(&words));
    return reader->lesson->kept.items[reader->lesson->kept.count - 1];
}

void prose_free(struct prose *prose) {
    for (size_t i = 0; i < prose->count; i++) {
        block_free(&prose->items[i]);
    }
    ARRAY_FREE(prose);
}
