/* Walks a Markdown document: headings start pages, and fenced blocks go to their readers. */
#include "base/memory.h"
#include "teach/lesson/reader.h"
#include "text/number.h"
#include "text/suggest.h"

#include <string.h>
#include <strings.h>

/* The lesson's part of the course. Version 1 of the format also allows an order, to no effect. */
static bool take_syllabus(struct lesson_reader *reader, char *key, char *value,
                          struct place place) {
    if (strcasecmp(key, "part") == 0) {
        reader->lesson->part = reader_keep(reader, value);
        return true;
    }
    return (strcasecmp(key, "order") == 0 && number_parse_count(value, &(uint64_t){0})) ||
           FAIL(reader->error, place, MSG_LESSON_SYLLABUS, NO_FILLS);
}

static bool syllabus_read(struct lesson_reader *reader, struct lines *lines) {
    return block_read_pairs(reader, lines, take_syllabus);
}

static const struct {
    const char *name;
    bool (*read)(struct lesson_reader *reader, struct lines *lines);
} fences[] = {
    {"stage", stage_read},       {"question", page_question_read}, {"claim", claims_read},
    {"map", stage_read_map},     {"grid", stage_read_map},         {"graph", stage_read_map},
    {"syllabus", syllabus_read},
};

struct place reader_place(const struct lesson_reader *reader, cmark_node *node) {
    size_t line = reader->lines_before + (size_t)cmark_node_get_start_line(node);
    return (struct place){reader->lesson->source, line};
}

char *reader_keep(struct lesson_reader *reader, const char *text) {
    return texts_add(&reader->lesson->kept, text);
}

static void page_free(struct page *page) {
    prose_free(&page->text);
    prose_free(&page->afterword);
    ARRAY_FREE(&page->question.choices);
    stage_free(&page->stage);
    ARRAY_FREE(&page->claims);
    *page = (struct page){0};
}

/* The title, or a heading over smaller ones, makes no page unless it has something to say. */
static bool end_page(struct lesson_reader *reader, bool heads_others) {
    struct lesson *lesson = reader->lesson;
    struct page *page = &reader->page;
    stage_inherit(reader);
    bool is_bare =
        page->text.count == 0 && page->question.kind == QUESTION_NONE && page->claims.count == 0;
    if (page->heading == NULL || (is_bare && heads_others)) {
        page_free(page);
        return true;
    }
    if (page->stage.is_text_alone && page->question.kind != QUESTION_NONE &&
        page->question.kind != QUESTION_CHOICE) {
        return FAIL(reader->error, ((struct place){lesson->source, page->question.line}),
                    MSG_LESSON_TEXT_QUESTION, NO_FILLS);
    }
    if (lesson->pages.count == LESSON_MAX_PAGES) {
        return FAIL(reader->error, ((struct place){lesson->source, page->line}),
                    MSG_LESSON_LIMIT_PAGES, {"limit", number_count(LESSON_MAX_PAGES).text});
    }
    ARRAY_PUSH(&lesson->pages, *page);
    *page = (struct page){0};
    return true;
}

static bool start_page(struct lesson_reader *reader, cmark_node *heading) {
    int level = cmark_node_get_heading_level(heading);
    if (!end_page(reader, level > reader->level)) {
        return false;
    }
    reader->level = level;
    reader->page.heading = prose_read_heading(reader, heading);
    reader->page.line = reader_place(reader, heading).line;
    if (reader->lesson->title == NULL) {
        reader->lesson->title = reader->page.heading;
    }
    return true;
}

/* A mistyped name would turn claims into code that nobody verifies. */
static void note_near_miss(struct lesson_reader *reader, const char *name, struct place place) {
    struct suggestion suggestion = {.typed = name};
    for (size_t i = 0; i < COUNT_OF(fences); i++) {
        suggestion_consider(&suggestion, fences[i].name);
    }
    if (suggestion.best != NULL && slips_have_room(&reader->lesson->slips, place.line)) {
        NOTE(&reader->lesson->slips, place, MSG_LESSON_FENCE, {"name", name},
             {"nearest", suggestion.best});
    }
}

static bool read_code(struct lesson_reader *reader, cmark_node *node) {
    const char *name = cmark_node_get_fence_info(node);
    struct place place = reader_place(reader, node);
    for (size_t i = 0; i < COUNT_OF(fences); i++) {
        size_t length = strlen(fences[i].name);
        if (strcspn(name, " \t") == length && strncasecmp(name, fences[i].name, length) == 0) {
            struct lines lines = {.rest = cmark_node_get_literal(node), .place = place};
            bool is_read = fences[i].read(reader, &lines);
            lines_close(&lines);
            return is_read;
        }
    }
    note_near_miss(reader, name, place);
    prose_read(reader, node);
    return true;
}

static bool read_node(struct lesson_reader *reader, cmark_node *node) {
    cmark_node_type type = cmark_node_get_type(node);
    if (type == CMARK_NODE_HEADING) {
        return start_page(reader, node);
    }
    if (type == CMARK_NODE_PARAGRAPH || type == CMARK_NODE_HTML_BLOCK) {
        prose_read(reader, node);
    } else if (type == CMARK_NODE_CODE_BLOCK && !read_code(reader, node)) {
        return false;
    }
    const struct page *page = &reader->page;
    bool has_content =
        page->text.count > 0 || page->claims.count > 0 || page->question.kind != QUESTION_NONE;
    return page->heading != NULL || !has_content ||
           FAIL(reader->error, reader_place(reader, node), MSG_LESSON_NO_TITLE, NO_FILLS);
}

/* Pages that come before any map, such as a preface, show the lesson's first. */
static bool give_every_page_a_map(struct lesson *lesson, struct diagnostic *error) {
    struct stage_map map = {0};
    for (size_t i = lesson->pages.count; i-- > 0;) {
        struct stage *stage = &lesson->pages.items[i].stage;
        map = stage->map.line != 0 ? stage->map : map;
        stage->map = map;
    }
    return map.line != 0 ||
           FAIL(error, ((struct place){lesson->source, 0}),
                lesson->pages.count == 0 ? MSG_LESSON_NO_TITLE : MSG_LESSON_NO_MAP, NO_FILLS);
}

/* A heading that failed joins two pages, so it is the likely cause of an error in the second. */
static void blame_failed_heading(const struct lesson_reader *reader) {
    const struct notes *slips = &reader->lesson->slips;
    for (size_t i = 0; i < slips->count; i++) {
        const struct diagnostic *slip = &slips->items[i];
        if (slip->class == ERROR_STRUCTURE && slip->line > reader->page.line) {
            *reader->error = *slip;
            return;
        }
    }
}

static void *resize_block(void *block, size_t size) {
    return memory_resize(block, size, 1);
}

/* cmark's own allocator aborts when memory runs out. The document only ever reads this one. */
static cmark_node *parse_markdown(const char *text) {
    static const cmark_mem allocator = {memory_new, resize_block, free};
    cmark_parser *parser = cmark_parser_new_with_mem(CMARK_OPT_DEFAULT, (cmark_mem *)&allocator);
    cmark_parser_feed(parser, text, strlen(text));
    cmark_node *document = cmark_parser_finish(parser);
    cmark_parser_free(parser);
    return document;
}

static const char *next_line(const char *line) {
    line += strcspn(line, "\n");
    return line + (*line == '\n');
}

static bool line_is(const char *line, const char *mark) {
    if (strncmp(line, mark, strlen(mark)) != 0) {
        return false;
    }
    line += strlen(mark);
    return strspn(line, " \t") == strcspn(line, "\n");
}

/*
 * Returns what follows YAML front matter, and counts its lines. Markdown would make a heading of
 * it. Unlike the text between two rules, it begins with a key, and holds no fenced block.
 */
static const char *skip_front_matter(const char *text, size_t *lines_before) {
    bool has_key = false;
    size_t count = 2;
    const char *line = line_is(text, "---") ? next_line(text) : "";
    for (; *line != '\0' && strncmp(line, "```", 3) != 0; line = next_line(line), count++) {
        if (has_key && (line_is(line, "---") || line_is(line, "..."))) {
            *lines_before += count;
            return next_line(line);
        }
        if (!has_key && *line != '#' && !line_is(line, "")) {
            has_key = line[strcspn(line, ": \n")] == ':';
            if (!has_key) {
                break;
            }
        }
    }
    return text;
}

bool lesson_read(const struct source *source, struct lesson *lesson, struct diagnostic *error) {
    *lesson = (struct lesson){0};
    if (strlen(source->text) > (size_t)LESSON_LIMIT_MIB << 20) {
        return FAIL(error, ((struct place){source->name, 0}), MSG_LESSON_LIMIT_SIZE,
                    {"limit", number_count(LESSON_LIMIT_MIB).text});
    }
    lesson->source = texts_add(&lesson->kept, source->name);
    struct lesson_reader reader = {
        .lesson = lesson, .error = error, .lines_before = source->first_line - 1};
    cmark_node *document = parse_markdown(skip_front_matter(source->text, &reader.lines_before));
    cmark_iter *walk = cmark_iter_new(document);
    bool is_read = true;
    for (cmark_event_type event; is_read && (event = cmark_iter_next(walk)) != CMARK_EVENT_DONE;) {
        is_read = event != CMARK_EVENT_ENTER || read_node(&reader, cmark_iter_get_node(walk));
    }
    cmark_iter_free(walk);
    cmark_node_free(document);
    if (!is_read) {
        blame_failed_heading(&reader);
    }
    is_read = is_read && end_page(&reader, false) && give_every_page_a_map(lesson, error);
    page_free(&reader.page);
    stage_free(&reader.inherited);
    if (!is_read) {
        lesson_free(lesson);
    }
    return is_read;
}

void lesson_free(struct lesson *lesson) {
    for (size_t i = 0; i < lesson->pages.count; i++) {
        page_free(&lesson->pages.items[i]);
    }
    ARRAY_FREE(&lesson->pages);
    texts_free(&lesson->kept);
    ARRAY_FREE(&lesson->slips);
    *lesson = (struct lesson){0};
}
