/* Finding the assignments in a Python program, and passing over the rest of it. */
#include "formats/literal/script.h"

#include "base/minmax.h"
#include "formats/header_lines.h"
#include "formats/literal/fields.h"
#include "formats/literal/token.h"
#include "text/number.h"

#include <string.h>

enum {
    MOST_TARGETS = 4,
    MOST_CHANGES = 1000 /* that are traced to their variables */
};

/* The left side of `a = ...`, `a: type = ...` or `a, b = ...`. */
struct targets {
    struct span names[MOST_TARGETS];
    size_t count;
    const char *value; /* NULL if this is no assignment */
    bool has_type;
};

static const char *past_spaces(const char *text) {
    while (*text == ' ' || *text == '\t' || (*text == '\xc2' && text[1] == '\xa0')) {
        text += *text == '\xc2' ? 2 : 1;
    }
    return text;
}

static struct targets find_targets(const char *at) {
    struct targets targets = {.count = 0};
    for (bool has_more = true; has_more; at = has_more ? past_spaces(at + 1) : at) {
        size_t length = token_dotted_length(at);
        if (length == 0 || targets.count == MOST_TARGETS) {
            return targets;
        }
        targets.names[targets.count++] = (struct span){at, length};
        at = past_spaces(at + length);
        has_more = *at == ',';
    }
    targets.has_type = *at == ':';
    at += targets.has_type ? 1 + strcspn(at + 1, "=:;#'\"({\n") : 0;
    targets.value = *at == '=' && at[1] != '=' ? past_spaces(at + 1) : NULL;
    return targets;
}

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

static bool looks_like_python(const char *line) {
    if (*line == 'd' && strncmp(line, "def ", 4) == 0) {
        return line[4 + token_name_length(line + 4)] == '(';
    }
    struct targets targets = find_targets(line);
    if (targets.value == NULL) {
        return false;
    }
    char key[16];
    unicode_copy(key, min_size(sizeof key, targets.names[0].length + 1), line);
    if (targets.has_type && header_is_key(key)) {
        return false;
    }
    const char *value = targets.value;
    size_t name = token_dotted_length(value);
    return *value == '[' || *value == '{' || (name > 1 && value[name] == '(') ||
           strncmp(value + name, "\"\"\"", 3) == 0 || strncmp(value + name, "'''", 3) == 0;
}

bool script_recognizes(const struct source *source) {
    if (find_lone_value(&(struct parser){.at = source->text}) != NULL) {
        return true;
    }
    const char *text = source->text;
    /* Only a line with = or ( can be Python, and most other files have few of those. */
    for (const char *sign = NULL; (sign = strpbrk(text, "=(")) != NULL;) {
        const char *line = sign;
        while (line > text && line[-1] != '\n') {
            line--;
        }
        if (looks_like_python(past_spaces(line))) {
            return true;
        }
        text = sign + strcspn(sign, "\n");
    }
    return false;
}

static void skip_statement(struct parser *parser) {
    for (parser->depth = 0; *parser->at != '\0';) {
        literal_skip_space(parser);
        char next = *parser->at;
        if (next == '"' || next == '\'') {
            token_skip_string(&parser->at, &parser->line);
            continue;
        }
        parser->at += next != '\0';
        parser->line += next == '\n';
        if (next == '\n' || (next == ';' && parser->depth == 0)) {
            return;
        }
        parser->depth += next == '(' || next == '[' || next == '{';
        parser->depth -= parser->depth > 0 && (next == ')' || next == ']' || next == '}');
    }
}

static bool ends_statement(struct parser *parser) {
    literal_skip_space(parser);
    return *parser->at == '\n' || *parser->at == ';' || *parser->at == '\0';
}

/* Reads `value` or `value, value` to the statement's end, and gives the index of the whole. */
static bool parse_right_side(struct parser *parser, size_t *index) {
    struct literals *document = parser->document;
    size_t tuple = document->count;
    size_t items = 0;
    if (!literal_push(parser, LITERAL_LIST)) {
        return false;
    }
    do {
        if (!literal_parse(parser)) {
            return false;
        }
        items++;
        if (!ends_statement(parser) && *parser->at != ',') {
            parser->fault = MSG_LITERAL_COMPUTED;
            return false;
        }
        parser->at += *parser->at == ',';
    } while (!ends_statement(parser));
    document->items[tuple].size = (uint32_t)(document->count - tuple);
    *index = items == 1 ? tuple + 1 : tuple;
    return true;
}

static bool too_many(const struct script *script, size_t line, struct diagnostic *error) {
    return FAIL(error, ((struct place){script->document.source->name, line}),
                MSG_SCRIPT_LIMIT_VARIABLES, {"limit", number_count(SCRIPT_MAX_VARIABLES).text});
}

static bool add_targets(struct script *script, const struct targets *targets, size_t index,
                        size_t line) {
    const struct literal *value = &script->document.items[index];
    if (targets->count == 1) {
        return script_add(script, targets->names[0], index, line);
    }
    bool has_room = true;
    if (value->kind == LITERAL_LIST && literal_count(value) == targets->count) {
        index++;
        for (size_t i = 0; has_room && i < targets->count; i++) {
            has_room = script_add(script, targets->names[i], index, line);
            index += script->document.items[index].size;
        }
    }
    return has_room;
}

static void keep_if_furthest(struct script *script, const struct parser *parser, struct span name,
                             size_t first) {
    const struct literals *document = &script->document;
    size_t values = document->count - first;
    if (values > script->broken_values && values > 1 &&
        document->items[first + 1].kind >= LITERAL_LIST) {
        script->broken_values = values;
        script->broken_parser = *parser;
        script->broken.line = document->items[first].line;
        unicode_copy(script->broken.name, min_size(sizeof script->broken.name, name.length + 1),
                     name.text);
    }
}

static bool take_assignment(struct script *script, struct parser parser,
                            const struct targets *targets, struct diagnostic *error) {
    size_t first = script->document.count;
    size_t variables = script->count;
    size_t line = parser.line;
    size_t index = 0;
    parser.at = targets->value;
    parser.depth = 0;
    if (parse_right_side(&parser, &index)) {
        if (!add_targets(script, targets, index, line)) {
            return too_many(script, line, error);
        }
    } else if (parser.fault == MSG_LITERAL_LIMIT_DEPTH ||
               parser.fault == MSG_LITERAL_LIMIT_VALUES) {
        return literal_failed(&parser, error);
    } else {
        keep_if_furthest(script, &parser, targets->names[0], first);
    }
    script->document.count = script->count == variables ? first : script->document.count;
    return true;
}

/* The variable that a statement such as `maze[1][2] = 1` or `graph.update(...)` changes. */
static struct span find_changed(const char *at) {
    struct span name = {at, token_dotted_length(at)};
    const char *after = at + name.length;
    if (*after == '[' && (token_number_length(after + 1) > 0 || token_starts_string(after + 1))) {
        return name;
    }
    struct span method = token_last_part(name);
    bool is_change = *after == '(' && method.length < name.length &&
                     (token_is(method, "update") || token_is(method, "append") ||
                      token_is(method, "add_edge") || token_is(method, "connect"));
    return (struct span){at, is_change ? name.length - method.length - 1 : 0};
}

static void keep_if_h_function(struct script *script, const struct parser *parser) {
    if (strncmp(parser->at, "def ", 4) != 0) {
        return;
    }
    struct span name = {parser->at + 4, token_name_length(parser->at + 4)};
    if (script_purpose(name) == PURPOSE_H) {
        struct variable *function = &script->h_function;
        unicode_copy(function->name, min_size(sizeof function->name, name.length + 1), name.text);
        function->line = parser->line;
    }
}

static bool read_program(struct script *script, struct parser *parser, struct diagnostic *error) {
    for (size_t changes = 0; *parser->at != '\0'; skip_statement(parser)) {
        parser->depth = 1;
        literal_skip_space(parser);
        struct targets targets = find_targets(parser->at);
        if (targets.value != NULL && !take_assignment(script, *parser, &targets, error)) {
            return false;
        }
        keep_if_h_function(script, parser);
        struct span changed = find_changed(parser->at);
        changes += changed.length > 0;
        for (size_t i = 0; changed.length > 0 && changes < MOST_CHANGES && i < script->count; i++) {
            struct variable *variable = &script->items[i];
            if (variable->changed_at == 0 && token_is(changed, variable->name)) {
                variable->changed_at = parser->line;
            }
        }
    }
    return true;
}

/* Whether a dictionary is like {"graph": ..., "start": ...}, and not itself a graph. */
static bool holds_variables(struct literals *document, const struct literal *dict) {
    const struct literal *list = fields_find(document, dict, FIELDS("links", "edges"));
    if (dict->kind != LITERAL_DICT || dict->size == 1 ||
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
    if (!holds_variables(document, whole)) {
        ARRAY_PUSH(script, (struct variable){.purpose = PURPOSE_MAP, .line = whole->line});
        return true;
    }
    for (const struct literal *key = literal_first(whole); key != NULL;
         key = literal_next(whole, key + key->size)) {
        const char *name = literal_text(document, key);
        if (!script_add(script, (struct span){name, strlen(name)},
                        (size_t)(key - whole) + key->size, key->line)) {
            return too_many(script, key->line, error);
        }
    }
    return fields_check_keys(document, whole, error);
}

bool script_read(const struct source *source, struct script *script, struct diagnostic *error) {
    *script = (struct script){.document = {.source = source}};
    struct parser parser = {&script->document, source->text, source->first_line, 0, MSG_NONE};
    return find_lone_value(&parser) != NULL ? read_lone_value(script, &parser, error)
                                            : read_program(script, &parser, error);
}
