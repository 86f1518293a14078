/*
 * Walking through a program in Python, C, C++, Java or JavaScript, a word at a time. Three things
 * are kept: assignments of literals, calls with literal arguments, and the lines that could change
 * a literal afterwards. The rest is passed over.
 */
#include "formats/scripts/script.h"

#include "base/minmax.h"
#include "formats/native/header_lines.h"
#include "formats/scripts/token.h"
#include "formats/scripts/walker.h"

#include <string.h>

/* The left side of `a = ...`, `a: type = ...`, `a, b = ...` or `int a[2][3] = ...`. */
struct targets {
    struct span names[MOST_TARGETS];
    size_t count;
    const char *value; /* NULL if this is no assignment */
    bool has_type;
};

const char *code_past_spaces(const char *text) {
    while (*text == ' ' || *text == '\t' || (*text == '\xc2' && text[1] == '\xa0')) {
        text += *text == '\xc2' ? 2 : 1;
    }
    return text;
}

/* Moves to the comma or the closing bracket that ends a piece of code. False if none is near. */
bool code_skip(struct parser *parser) {
    const char *start = parser->at;
    for (size_t depth = 0; (size_t)(parser->at - start) < LONGEST_CODE;) {
        literal_skip_space(parser);
        char next = *parser->at;
        if (next == '\0' || (depth == 0 && strchr(",)]}", next) != NULL)) {
            return next != '\0';
        }
        if (token_starts_string(parser->at)) {
            token_skip_string(&parser->at, &parser->line);
            continue;
        }
        depth += strchr("([{", next) != NULL;
        depth -= strchr(")]}", next) != NULL;
        parser->at++;
    }
    return false;
}

const char *code_past_subscripts(const char *at) {
    while (*code_past_spaces(at) == '[') {
        struct parser inside = {.at = code_past_spaces(at), .depth = 1};
        do {
            inside.at++;
        } while (code_skip(&inside) && *inside.at == ',' && inside.at - at < LONGEST_CODE);
        if (*inside.at != ']') {
            break;
        }
        at = inside.at + 1;
    }
    return at;
}

bool code_is_equals_sign(const char *at) {
    return at[0] == '=' && at[1] != '=' && at[1] != '>';
}

static struct targets find_targets(const char *at) {
    struct targets targets = {.count = 0};
    for (bool has_more = true; has_more; at = has_more ? code_past_spaces(at + 1) : at) {
        size_t length = token_dotted_length(at);
        if (length == 0 || targets.count == MOST_TARGETS) {
            return targets;
        }
        targets.names[targets.count++] = (struct span){at, length};
        at = code_past_spaces(at + length);
        has_more = *at == ',';
    }
    targets.has_type = *at == ':';
    at += targets.has_type ? 1 + strcspn(at + 1, "=:;#'\"({\n") : 0;
    targets.value = code_is_equals_sign(at) ? code_past_spaces(at + 1) : NULL;
    return targets;
}

/* After a type, brackets give a size, and C++ needs no equals sign before braces. */
static struct targets find_c_target(struct span name, bool is_declared) {
    struct targets targets = {.names = {name}, .count = 1};
    const char *at = name.text + name.length;
    at = is_declared ? code_past_subscripts(at) : at;
    at += is_declared && *at == ':' ? 1 + strcspn(at + 1, "=:;({\n") : 0;
    at += strspn(at, " \t\n");
    if (code_is_equals_sign(at)) {
        targets.value = at + 1;
    } else if (is_declared && *at == '{' &&
               strchr("{\"", at[1 + strspn(at + 1, " \t\n")]) != NULL) {
        targets.value = at;
    }
    return targets;
}

/* ---- Assignments ---- */

static bool ends_statement(struct parser *parser) {
    literal_skip_space(parser);
    return *parser->at == '\n' || *parser->at == ';' || *parser->at == '\0' ||
           (parser->is_like_c && *parser->at == ',');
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
        if (ends_statement(parser)) {
            break;
        }
        if (*parser->at != ',') {
            parser->fault = MSG_LITERAL_COMPUTED;
            return false;
        }
        parser->at++;
    } while (!ends_statement(parser));
    document->items[tuple].size = (uint32_t)(document->count - tuple);
    *index = items == 1 ? tuple + 1 : tuple;
    return true;
}

static size_t indent_of(const struct walker *walker) {
    return (size_t)(walker->line_text - walker->line_start);
}

static bool add_targets(struct walker *walker, const struct targets *targets, size_t index) {
    struct script *script = walker->script;
    const struct literal *value = &script->document.items[index];
    size_t first = script->count;
    bool has_room = true;
    if (targets->count == 1) {
        entries_from_pairs(&script->document, index, script_purpose(targets->names[0]));
    }
    if (targets->count == 1 ||
        (value->kind == LITERAL_LIST && literal_count(value) == targets->count)) {
        index += targets->count > 1;
        for (size_t i = 0; has_room && i < targets->count; i++) {
            has_room =
                script_add(script, targets->names[i], index, walker->parser.line, walker->error);
            index += script->document.items[index].size;
        }
    }
    for (; first < script->count; first++) {
        script->items[first].function = walker->function;
        script->items[first].indent = indent_of(walker);
    }
    return has_room;
}

/* A search's own lists, like [(0, start)], are not data gone wrong, nor is a comprehension. */
static bool was_meant_as_map(const struct parser *parser, struct span name, size_t first) {
    const struct literals *document = parser->document;
    size_t brackets = 0;
    for (size_t i = first + 2; i < document->count; i++) {
        brackets += document->items[i].kind >= LITERAL_LIST;
    }
    size_t plain = document->count - first - 2 - brackets;
    char rest[LONGEST_CODE];
    unicode_copy(rest, sizeof rest, parser->at - (parser->at[-1] == ' '));
    rest[strcspn(rest, "#\n")] = '\0';
    bool is_dict = document->items[first + 1].kind == LITERAL_DICT;
    return strstr(rest, " for ") == NULL && (script_purpose(name) == PURPOSE_MAP ||
                                             (brackets > !is_dict && plain > (is_dict ? 1 : 2)));
}

static void keep_if_furthest(struct script *script, const struct parser *parser, struct span name,
                             size_t first) {
    const struct literals *document = &script->document;
    size_t values = document->count - first;
    if (values < 2 || document->items[first + 1].kind < LITERAL_LIST) {
        return;
    }
    bool is_map = was_meant_as_map(parser, name, first);
    struct broken *broken = &script->broken;
    if (is_map > broken->is_map || (is_map == broken->is_map && values > broken->values)) {
        *broken = (struct broken){.parser = *parser, .values = values, .is_map = is_map};
        script_name(&broken->variable, name);
    }
}

/* In another function, or after a type, the name is another variable's. */
static void trace_rebinding(struct walker *walker, struct span name) {
    struct variable *variable = script_find(walker->script, name, NULL);
    if (variable == NULL || !token_is(name, variable->name)) {
        return;
    }
    variable->is_replaced = true;
    bool is_shared = variable->function == walker->function || walker->script->has_globals ||
                     strchr(variable->name, '.') != NULL;
    if (is_shared && !walker->is_after_type) {
        script_mark_change(variable, walker->parser.line);
    }
}

bool literal_is_past_limit(const struct parser *parser) {
    return parser->fault == MSG_LITERAL_LIMIT_DEPTH || parser->fault == MSG_LITERAL_LIMIT_VALUES;
}

static bool take_assignment(struct walker *walker, const struct targets *targets) {
    struct script *script = walker->script;
    struct parser value = walker->parser;
    for (; value.at < targets->value; value.at++) {
        value.line += *value.at == '\n';
    }
    value.depth = value.is_like_c;
    literal_skip_space(&value);
    value.depth = 0;
    struct parser parser = value;
    size_t first = script->document.count;
    size_t variables = script->count;
    size_t index = 0;
    for (size_t i = 0; i < targets->count; i++) {
        trace_rebinding(walker, targets->names[i]);
    }
    if (parse_right_side(&parser, &index)) {
        if (!add_targets(walker, targets, index)) {
            return false;
        }
        value = token_name_length(value.at) > 0 ? value : parser; /* DiGraph(...) is a call too */
    } else if (literal_is_past_limit(&parser)) {
        return literal_failed(&parser, walker->error);
    } else {
        keep_if_furthest(script, &parser, targets->names[0], first);
        struct span other = {value.at, token_dotted_length(value.at)};
        if ((unsigned char)*code_past_spaces(code_past_subscripts(other.text + other.length)) <=
            '\n') {
            script_add_alias(script, targets->names[0], other);
        }
    }
    script->document.count = script->count == variables ? first : script->document.count;
    walker->parser = value;
    walker->target = targets->names[0];
    return true;
}

/* ---- The walk ---- */

static void take_definition(struct walker *walker, struct span word) {
    const char *at = code_past_spaces(walker->parser.at);
    struct span name = {at, token_name_length(at)};
    walker->parser.at = at + name.length;
    if (token_is(word, "def") && walker->function == 0) {
        walker->function = walker->parser.line;
        walker->function_indent = (size_t)(word.text - walker->line_start);
    }
    if (!token_is(word, "class") && script_purpose(name) == PURPOSE_H) {
        script_name(&walker->script->h_function, name);
        walker->script->h_function.line = walker->parser.line;
    }
}

/* True if the word is the language's own. */
static bool take_keyword(struct walker *walker, struct span word) {
    if (token_is(word, "def") || token_is(word, "class") || token_is(word, "function")) {
        take_definition(walker, word);
    } else if (token_is(word, "for")) {
        walker_trace_loop(walker, walker->parser.at);
    } else if (token_is(word, "del") || token_is(word, "delete")) {
        walker->is_deleting = true;
    } else if (token_is(word, "global")) {
        walker->script->has_globals = true;
    } else if (token_is(word, "networkx")) {
        walker->script->is_y_upward = true;
    } else {
        return token_is(word, "else") || token_is(word, "try") || token_is(word, "return") ||
               token_is(word, "new");
    }
    return true;
}

/* Whether the statement starts its line or follows another, and so follows no `if x:`. */
static bool is_unconditional(const struct walker *walker, struct span name) {
    const char *before = name.text;
    while (before > walker->line_text && before[-1] == ' ') {
        before--;
    }
    return before <= walker->line_text || before[-1] == ';';
}

static bool take_word(struct walker *walker) {
    struct parser *parser = &walker->parser;
    struct span name = {parser->at, token_dotted_length(parser->at)};
    if (walker->is_at_start && walker->line_text == name.text &&
        indent_of(walker) <= walker->function_indent) {
        walker->function = 0;
    }
    parser->at += name.length;
    bool is_keyword = take_keyword(walker, name);
    struct targets targets = {.value = NULL};
    if (!is_keyword && (parser->is_like_c || walker->is_at_start)) {
        targets = parser->is_like_c ? find_c_target(name, walker->is_after_type)
                                    : find_targets(name.text);
    }
    const char *next = code_past_spaces(parser->at);
    bool is_read = true;
    if (targets.value != NULL) {
        is_read = take_assignment(walker, &targets);
    } else if (walker->is_at_start && is_unconditional(walker, name) &&
               entries_take(walker->script, name, parser, indent_of(walker))) {
        is_keyword = true;
    } else if (!is_keyword && *next == '(' && !walker->is_after_type &&
               walker->depth < DEEPEST_CALL) {
        is_read = walker_take_call(walker, name, next);
    } else if (!is_keyword) {
        walker_trace_use(walker, name);
    }
    walker->is_at_start = false;
    walker->is_after_type = parser->is_like_c && !is_keyword && targets.value == NULL;
    return is_read;
}

static void take_sign(struct walker *walker) {
    struct parser *parser = &walker->parser;
    char sign = *parser->at++;
    bool is_block = parser->is_like_c && (sign == '{' || sign == '}');
    walker->depth += !is_block && strchr("([{", sign) != NULL;
    walker->depth -= !is_block && walker->depth > 0 && strchr(")]}", sign) != NULL;
    walker->is_at_start = is_block || (walker->depth == 0 && strchr("\n;:", sign) != NULL);
    walker->is_after_type = parser->is_like_c && strchr("]>*&", sign) != NULL;
    if (walker->is_at_start) {
        walker->is_deleting = false;
        walker->target = (struct span){"", 0};
    }
    if (sign == '\n') {
        parser->line++;
        walker->line_start = parser->at;
        walker->line_text = code_past_spaces(parser->at);
    }
}

bool program_read(struct script *script, struct parser parser, struct diagnostic *error) {
    struct walker walker = {.script = script,
                            .parser = parser,
                            .error = error,
                            .is_at_start = true,
                            .target = {"", 0},
                            .line_start = parser.at,
                            .line_text = code_past_spaces(parser.at)};
    literal_push(&walker.parser, LITERAL_NONE); /* the value of every graph that calls build */
    for (literal_skip_space(&walker.parser); *walker.parser.at != '\0';
         literal_skip_space(&walker.parser)) {
        if (token_starts_string(walker.parser.at)) {
            token_skip_string(&walker.parser.at, &walker.parser.line);
            walker.is_at_start = walker.is_after_type = false;
        } else if (token_name_length(walker.parser.at) == 0) {
            take_sign(&walker);
        } else if (!take_word(&walker)) {
            return false;
        }
    }
    return true;
}

/* ---- Telling a program from a table ---- */

static bool starts_with(const char *text, const char *start) {
    return strncmp(text, start, strlen(start)) == 0;
}

static bool opens_literal(const char *value) {
    size_t name = token_dotted_length(value);
    return *value == '[' || *value == '{' || *value == '`' || (name > 1 && value[name] == '(') ||
           starts_with(value + name, "\"\"\"") || starts_with(value + name, "'''");
}

/* As in `static int[][] maze = {` and `vector<vector<int>> maze{`. */
static bool is_declaration(const char *line) {
    const char *at = line;
    while (token_name_length(at) > 0 ||
           (*at != '\0' && strchr(" \t0123456789[]<>,:*&", *at) != NULL)) {
        at += max_size(1, token_name_length(at));
    }
    if (*at == '{') {
        return memchr(line, '>', (size_t)(at - line)) != NULL;
    }
    at += strspn(at, " \t\n");
    const char *value = *at == '=' ? at + 1 + strspn(at + 1, " \t\n") : "";
    return *value == '[' || *value == '{' || *value == '`' || starts_with(value, "new ");
}

bool program_recognizes_line(const char *line) {
    line = code_past_spaces(line);
    struct span name = {line, token_dotted_length(line)};
    char key[16];
    unicode_copy(key, min_size(sizeof key, name.length + 1), line);
    if (name.length == 0 || (*code_past_spaces(line + name.length) == ':' && header_is_key(key))) {
        return false;
    }
    const char *second = code_past_spaces(line + name.length);
    if (token_is(name, "def") || token_is(name, "function") || token_is(name, "void") ||
        token_is(name, "int")) {
        if (second[token_name_length(second)] == '(') {
            return true;
        }
    }
    struct targets targets = find_targets(line);
    return (targets.value != NULL && opens_literal(targets.value)) || is_declaration(line) ||
           (line[name.length] == '(' && call_kind_of(name) == CALL_EDGE) ||
           starts_with(line, "public static ");
}

bool program_is_like_c(const char *text) {
    bool is_like_c = false;
    for (; *text != '\0'; text += *text == '\n') {
        const char *line = code_past_spaces(text);
        text += strcspn(text, "\n");
        if (starts_with(line, "def ")) {
            return false;
        }
        const char *semicolon = *line != '#' ? memchr(line, ';', (size_t)(text - line)) : NULL;
        const char *after = semicolon != NULL ? code_past_spaces(semicolon + 1) : "-";
        is_like_c |= (unsigned char)*after <= '\n' || *after == '/' || *after == '}' ||
                     starts_with(line, "//") || starts_with(line, "/*") ||
                     starts_with(line, "#include") || starts_with(line, "const ") ||
                     starts_with(line, "let ") || starts_with(line, "var ");
    }
    return is_like_c;
}
