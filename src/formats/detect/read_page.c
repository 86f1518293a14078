/* Pages that hold code or tables: Jupyter notebooks and Markdown. Each line keeps its number in the
 * file. */
#include "base/memory.h"
#include "formats/scripts/script.h"
#include "formats/scripts/token.h"
#include "formats/tables/node_table.h"

#include <cmark.h>
#include <string.h>

enum {
    MOST_BLOCKS = 100 /* that are tried as maps of their own */
};

/* The page's program, with blank lines where the page has anything else. */
struct program {
    struct buffer text;
    size_t lines;
};

static void add_code(struct program *program, const char *code, size_t line) {
    bool is_at_start =
        program->text.count == 0 || program->text.items[program->text.count - 1] == '\n';
    for (; is_at_start && program->lines + 1 < line; program->lines++) {
        buffer_add(&program->text, "\n");
    }
    buffer_add(&program->text, code);
    for (; *code != '\0'; code++) {
        program->lines += *code == '\n';
    }
}

static bool read_part(struct reading *reading, const struct source *part, enum format otherwise) {
    bool is_open = reading->asked >= FORMAT_NOTEBOOK;
    reading->is_in_page = true;
    bool is_read = reading_read(reading, part, is_open ? otherwise : reading->asked);
    reading->is_in_page = false;
    reading->problem->is_own_format = false;
    return is_read;
}

static bool read_program(struct reading *reading, struct program *program) {
    buffer_add(&program->text, "");
    return read_part(reading, &(struct source){reading->source->name, program->text.items, 1},
                     FORMAT_PYTHON);
}

static void add_cell(struct program *program, struct literals *document,
                     const struct literal *cell) {
    const struct literal *type = fields_find(document, cell, FIELDS("cell_type"));
    const struct literal *code = fields_find(document, cell, FIELDS("source"));
    if (type == NULL || code == NULL || strcmp(literal_text(document, type), "code") != 0) {
        return;
    }
    for (const struct literal *line = code; line < code + code->size; line++) {
        if (line->kind == LITERAL_STRING) {
            add_code(program, literal_text(document, line), line->line);
        }
    }
    add_code(program, "\n", 0);
}

static bool read_notebook(struct reading *reading) {
    const struct source *source = reading->source;
    struct literals document = {.source = source};
    struct parser parser = {
        .document = &document, .at = source->text, .line = source->first_line, .depth = 1};
    struct program program = {.lines = 0};
    bool is_read = literal_parse(&parser) || literal_failed(&parser, reading->error);
    const struct literal *cells =
        is_read ? fields_find(&document, document.items, FIELDS("cells")) : NULL;
    for (const struct literal *cell = cells != NULL ? literal_first(cells) : NULL; cell != NULL;
         cell = literal_next(cells, cell)) {
        add_cell(&program, &document, cell);
    }
    literals_free(&document);
    is_read = is_read && read_program(reading, &program);
    ARRAY_FREE(&program.text);
    return is_read;
}

static enum text_fit fit_notebook(const struct reading *reading) {
    const char *text = reading->source->text;
    bool is_notebook = !reading->is_in_page && text[strspn(text, " \t\n")] == '{' &&
                       strstr(text, "\"cell_type\"") != NULL && strstr(text, "\"cells\"") != NULL;
    return is_notebook ? FITS_SIGNATURE : FITS_NOT;
}

const struct reader notebook_reader = {fit_notebook, read_notebook, false};

struct page {
    struct program program;
    ARRAY_OF(struct source); /* the other blocks, and the tables */
    const char *at;          /* a line of the page */
    size_t line;
};

static const char *seek_line(struct page *page, size_t line) {
    for (; page->line < line && *page->at != '\0'; page->at++) {
        page->line += *page->at == '\n';
    }
    return page->at;
}

static bool has_fence(struct page *page, size_t line) {
    const char *text = seek_line(page, line);
    char mark = text[strcspn(text, "`~\n")];
    return mark == '`' || mark == '~';
}

static void add_block(struct page *page, const struct source *whole, cmark_node *node) {
    const char *info = cmark_node_get_fence_info(node);
    struct span language = {info, strcspn(info, " ")};
    size_t line = (size_t)cmark_node_get_start_line(node);
    struct source block = {whole->name, (char *)cmark_node_get_literal(node),
                           whole->first_line - 1 + line + has_fence(page, line)};
    bool is_code = token_has_word(language, " python py c cpp java js javascript ts typescript ") ||
                   script_recognizes(&block);
    if (is_code && !script_is_one_value(&block)) {
        add_code(&page->program, block.text, block.first_line);
    } else if (page->count < MOST_BLOCKS &&
               !token_has_word(language, " sh bash shell console cmd powershell output ")) {
        block.text = memory_copy_text(block.text);
        ARRAY_PUSH(page, block);
    }
}

/* The |---|---| under a table's headings. */
static bool is_table(const char *headings) {
    size_t length = strcspn(headings, "\n");
    if (memchr(headings, '|', length) == NULL || strspn(headings, "+-| ") == length ||
        headings[length] == '\0') {
        return false;
    }
    const char *rule = headings + length + 1;
    length = strcspn(rule, "\n");
    return strspn(rule, "|-: ") == length && memchr(rule, '|', length) != NULL &&
           memchr(rule, '-', length) != NULL;
}

/* cmark takes a table for a part of a paragraph. Its rows become a block of tab-separated cells. */
static void add_tables(struct page *page, const struct source *whole, cmark_node *node) {
    size_t last = (size_t)cmark_node_get_end_line(node);
    for (size_t line = (size_t)cmark_node_get_start_line(node); line <= last; line++) {
        const char *at = seek_line(page, line);
        if (!is_table(at) || page->count == MOST_BLOCKS) {
            continue;
        }
        struct buffer rows = {0};
        size_t first = line;
        for (; line <= last && at[strcspn(at, "|\n")] == '|'; line++) {
            at += strspn(at, " ");
            for (at += *at == '|'; *at != '\n' && *at != '\0'; at++) {
                bool is_markup = line == first + 1 || *at == '*' || *at == '`';
                buffer_add_span(&rows, *at == '|' ? "\t" : at, !is_markup);
            }
            at += *at == '\n';
            buffer_add(&rows, "\n");
        }
        ARRAY_PUSH(page, (struct source){whole->name, rows.items, whole->first_line - 1 + first});
    }
}

/* Any two words would pass for an edge, so a lone line counts only as a list or a dictionary. */
static bool read_block(struct reading *reading, const struct source *block) {
    const char *end = strchr(block->text, '\n');
    if ((end == NULL || end[1] == '\0') && strchr(block->text, '{') == NULL &&
        !script_is_one_value(block)) {
        return FAIL_AS(ERROR_NO_MAP, reading->error, reading_place(reading), MSG_PAGE_NO_MAP,
                       NO_FILLS);
    }
    return read_part(reading, block, FORMAT_BY_CONTENT);
}

/* The map is in the page's program, or else it is the first other block that holds one. */
static bool read_blocks(struct reading *reading, struct page *page) {
    bool is_read = read_program(reading, &page->program);
    if (is_read || reading->error->class != ERROR_NO_MAP) {
        return is_read;
    }
    for (size_t i = 0; i < page->count; i++) {
        if (read_block(reading, &page->items[i])) {
            NOTE(&reading->problem->notes, reading_line(reading, page->items[i].first_line),
                 MSG_PAGE_BLOCK, NO_FILLS);
            return true;
        }
        if (reading->error->class != ERROR_NO_MAP) {
            return false;
        }
    }
    return FAIL_AS(ERROR_NO_MAP, reading->error, reading_place(reading), MSG_PAGE_NO_MAP, NO_FILLS);
}

static bool read_markdown(struct reading *reading) {
    const struct source *source = reading->source;
    struct page page = {.at = source->text, .line = 1};
    cmark_node *root = cmark_parse_document(source->text, strlen(source->text), CMARK_OPT_DEFAULT);
    cmark_iter *nodes = cmark_iter_new(root);
    for (cmark_event_type event; (event = cmark_iter_next(nodes)) != CMARK_EVENT_DONE;) {
        cmark_node *node = cmark_iter_get_node(nodes);
        if (cmark_node_get_type(node) == CMARK_NODE_CODE_BLOCK) {
            add_block(&page, source, node);
        } else if (cmark_node_get_type(node) == CMARK_NODE_PARAGRAPH &&
                   event == CMARK_EVENT_ENTER) {
            add_tables(&page, source, node);
        }
    }
    cmark_iter_free(nodes);
    cmark_node_free(root);
    bool is_read = read_blocks(reading, &page);
    for (size_t i = 0; i < page.count; i++) {
        is_read = is_read && node_files_take_h(reading, &page.items[i]);
        source_free(&page.items[i]);
    }
    ARRAY_FREE(&page.program.text);
    ARRAY_FREE(&page);
    return is_read;
}

/* By a fence or a table, unless a program's long string or comment has opened. */
static enum text_fit fit_markdown(const struct reading *reading) {
    const char *line = reading->source->text;
    for (bool is_after_text = true; !reading->is_in_page && *line != '\0';) {
        line += strspn(line, " \t>");
        /* With a colon, it is an edge from a node of that name. */
        if ((strncmp(line, "```", 3) == 0 && line[strcspn(line, ":\n")] != ':') ||
            (strncmp(line, "~~~", 3) == 0 && line[3] >= 'a' && line[3] <= 'z' &&
             line[strcspn(line, ":\n")] != ':') ||
            (is_after_text && is_table(line))) {
            return FITS_SIGNATURE;
        }
        if (strncmp(line, "\"\"\"", 3) == 0 || strncmp(line, "'''", 3) == 0 ||
            strncmp(line, "/*", 2) == 0) {
            return FITS_NOT;
        }
        /* Under a maze's wall, the same marks are more of the maze. */
        is_after_text = line[strcspn(line, "|\n")] != '|' &&
                        (*line == '\n' || strchr("\n", line[strspn(line, "+-_=#% ")]) == NULL);
        line += strcspn(line, "\n");
        line += *line == '\n';
    }
    return FITS_NOT;
}

const struct reader markdown_reader = {fit_markdown, read_markdown, false};
