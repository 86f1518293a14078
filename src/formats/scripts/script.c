/* A script is one value, as a JSON file is, or a program. */
#include "formats/scripts/script.h"

#include "formats/scripts/fields.h"
#include "formats/scripts/shape.h"

#include <string.h>

/* Where a file that is one list or dictionary begins, or NULL. */
static const char *find_lone_value(struct parser *parser) {
    parser->depth = 1;
    literal_skip_space(parser);
    while (parser->at[0] == '/' && parser->at[1] == '/') {
        parser->at += strcspn(parser->at, "\n");
        literal_skip_space(parser);
    }
    parser->depth = 0;
    const char *at = parser->at;
    bool is_call = strncmp(at, "dict(", 5) == 0 || strncmp(at, "UndirectedGraph(", 16) == 0;
    return *at == '{' || *at == '[' || is_call ? at : NULL;
}

bool script_is_one_value(const struct source *source) {
    return find_lone_value(&(struct parser){.at = source->text}) != NULL;
}

bool script_recognizes(const struct source *source) {
    if (script_is_one_value(source)) {
        return true;
    }
    const char *text = source->text;
    /* Only a line with a sign of these can be code, and most other files have few of those. */
    for (const char *sign = NULL; (sign = strpbrk(text, "=({")) != NULL;) {
        const char *line = sign;
        while (line > text && line[-1] != '\n') {
            line--;
        }
        if (program_recognizes_line(line)) {
            return true;
        }
        text = sign + strcspn(sign, "\n");
    }
    return false;
}

/* Whether a dictionary is like {"graph": ..., "start": ...}, and not itself a graph. */
static bool holds_variables(struct literals *document, const struct literal *dict) {
    const struct literal *list = fields_find(document, dict, FIELDS("links", "edges"));
    if (dict->kind != LITERAL_DICT || dict->size == 1 || shape_has_node_records(document, dict) ||
        (list != NULL && (list->size == 1 || list[1].kind == LITERAL_DICT))) {
        return false;
    }
    const struct literal *key = literal_first(dict);
    for (size_t i = 0; key != NULL && i < SCRIPT_MAX_VARIABLES; i++) {
        const struct literal *value = key + key->size;
        const char *name = literal_text(document, key);
        enum purpose purpose = script_purpose((struct span){name, strlen(name)});
        bool is_nested = value->size > literal_count(value) + 1;
        bool is_rows = value->kind == LITERAL_LIST && value->size > 2 &&
                       strpbrk(literal_text(document, value + 1), "#%") != NULL;
        bool is_pairs = value->kind == LITERAL_LIST && is_nested && value[1].size == 3 &&
                        value[2].kind == LITERAL_STRING && value[3].kind == LITERAL_NUMBER;
        if (purpose == PURPOSE_MAP && ((is_nested && !is_pairs) || is_rows)) {
            return true;
        }
        key = literal_next(dict, value);
    }
    return false;
}

static bool read_lone_value(struct script *script, struct parser *parser,
                            struct diagnostic *error) {
    struct literals *document = &script->document;
    if (!literal_parse(parser)) {
        return literal_failed(parser, error);
    }
    parser->at += *parser->at == ';' || *parser->at == ',';
    parser->depth = 1;
    literal_skip_space(parser);
    if (*parser->at != '\0') {
        parser->fault = MSG_LITERAL_LEFTOVER;
        return literal_failed(parser, error);
    }
    const struct literal *whole = document->items;
    bool is_map = !holds_variables(document, whole);
    if (is_map) {
        ARRAY_PUSH(script, (struct variable){.purpose = PURPOSE_MAP, .line = whole->line});
    }
    if (is_map && fields_find(document, whole, FIELDS("nodes", "links", "edges")) == NULL) {
        return true;
    }
    /* Tables of h and of positions may stand beside a graph's nodes and links. */
    for (const struct literal *key = literal_first(whole); key != NULL;
         key = literal_next(whole, key + key->size)) {
        const char *text = literal_text(document, key);
        struct span name = {text, strlen(text)};
        bool is_table =
            script_purpose(name) == PURPOSE_H || script_purpose(name) == PURPOSE_POSITIONS;
        if ((!is_map || is_table) &&
            !script_add(script, name, (size_t)(key - whole) + key->size, key->line, error)) {
            return false;
        }
    }
    return fields_check_keys(document, whole, error);
}

bool script_read(const struct source *source, struct script *script, struct diagnostic *error) {
    *script = (struct script){.document = {.source = source}};
    struct parser parser = {&script->document,  source->text,
                            source->first_line, 0,
                            MSG_NONE,           program_is_like_c(source->text)};
    struct parser lone = parser;
    return find_lone_value(&lone) != NULL ? read_lone_value(script, &lone, error)
                                          : program_read(script, parser, error);
}
