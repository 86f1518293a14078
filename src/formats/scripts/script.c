/* A script's variables, and what their names say. */
#include "formats/scripts/script.h"

#include "base/minmax.h"
#include "formats/scripts/parts.h"
#include "formats/scripts/token.h"
#include "text/number.h"

#include <string.h>

static const char *const purpose_words[] = {
    [PURPOSE_START] = " start source src origin initial init begin ",
    [PURPOSE_GOAL] = " goal goals end target targets dest destination stop finish ",
    [PURPOSE_H] = " h hn heur heuristic heuristics sld estimate estimates hvalues htable ",
    [PURPOSE_POSITIONS] = " pos positions locations coords coordinates ",
    [PURPOSE_MAP] = " graph maze grid map edges adjacency adj matrix board roads ",
    [PURPOSE_DIRECTED] = " directed ",
};

/* The words that may stand beside "start" or "goal", as in start_node. */
static const char fillers[] =
    " node nodes pos position state city cell point vertex name x y row col column ";

enum purpose script_purpose(struct span name) {
    size_t others = token_count_words(name, NULL) - token_count_words(name, fillers);
    for (enum purpose purpose = PURPOSE_START; purpose <= PURPOSE_DIRECTED; purpose++) {
        size_t count = token_count_words(name, purpose_words[purpose]);
        if (count > 0 && (purpose > PURPOSE_GOAL || count == others)) {
            return purpose;
        }
    }
    return PURPOSE_NONE;
}

void script_name(struct variable *variable, struct span name) {
    char copy[2 * sizeof variable->name] = "";
    memcpy(copy, name.text, min_size(name.length, sizeof copy - 1));
    unicode_copy(variable->name, sizeof variable->name, copy);
    variable->purpose = script_purpose(SPAN(variable->name));
}

bool script_name_has(const struct variable *variable, const char *words) {
    return token_has_word(SPAN(variable->name), words);
}

size_t script_add(struct script *script, struct span name, size_t index, size_t line) {
    const struct literal *value = &script->document.items[index];
    struct variable variable = {.index = index, .line = line, .time = script->events.count};
    script_name(&variable, name);
    /* std::array needs a second pair of braces. */
    variable.index += name.length > 0 && value->kind == LITERAL_LIST && value->size > 2 &&
                      value[1].size == value->size - 1 && value[1].kind == LITERAL_LIST &&
                      value[2].kind == LITERAL_LIST;
    ARRAY_PUSH(script, variable);
    return script->count - 1;
}

void script_add_entries(struct script *script, bool only_tables) {
    const struct literal *whole = &script->document.items[1];
    LITERAL_EACH_KEY(key, whole) {
        const char *name = literal_text(&script->document, key);
        enum purpose purpose = script_purpose(SPAN(name));
        if (!only_tables || purpose == PURPOSE_H || purpose == PURPOSE_POSITIONS) {
            script_add(script, SPAN(name), 1 + (size_t)(key - whole) + key->size, key->line);
        }
    }
}

bool script_is_listed(const struct variable *variable, const char *list) {
    while (list != NULL && *list != '\0') {
        struct span name = {list, strcspn(list, ", ")};
        if (name.length > 0 && token_is(token_last_part(name), variable->name)) {
            return true;
        }
        list += name.length + strspn(list + name.length, ", ");
    }
    return false;
}

bool parts_choose(struct reading *reading, struct script *script,
                  int (*claim_of)(struct reading *, struct script *, const struct variable *),
                  enum message if_two, const struct variable **chosen) {
    const struct variable *best = NULL;
    const struct variable *rival = NULL;
    int highest = 0;
    SCRIPT_EACH(at, script) {
        int claim = claim_of(reading, script, at);
        rival = claim > highest ? NULL
                                : (claim == highest && best != NULL && rival == NULL ? at : rival);
        best = claim > highest ? at : best;
        highest = claim > highest ? claim : highest;
    }
    *chosen = best;
    script->items[best != NULL ? best - script->items : 0].is_used = true;
    reading->used.variable |= best != NULL && script_is_listed(best, reading->options->variable);
    return rival == NULL ||
           FAIL(reading->error, script_place(script, rival->line),
                strcmp(best->name, rival->name) == 0 ? MSG_SCRIPT_SAME_NAME : if_two,
                {"first", best->name}, {"line", number_count(best->line).text},
                {"second", rival->name});
}

bool parts_check(struct reading *reading, const struct script *script,
                 const struct variable *variable, bool as_is) {
    size_t line = variable->change == 0 && as_is ? variable->remake : variable->change;
    return line == 0 || reading->options->is_as_written ||
           FAIL(reading->error, script_place(script, line),
                script->search != 0 ? MSG_SCRIPT_CHANGED : MSG_SCRIPT_CHANGED_SOMETIME,
                {"name", variable->name});
}

bool script_broken(struct script *script, const struct variable *variable,
                   struct diagnostic *error) {
    struct parser parser = {.document = &script->document,
                            .at = variable->broken->text.text,
                            .line = variable->broken->line,
                            .is_like_c = script->is_like_c};
    literal_parse(&parser);
    return literal_failed(&parser, error);
}

/* ---- A file that is one value ---- */

/* Moves to where such a file's list or dictionary begins. */
static bool find_lone_value(struct parser *parser) {
    struct parser top = {.at = parser->at, .line = parser->line, .depth = 1, .is_like_c = true};
    literal_skip_space(&top);
    parser->at = top.at;
    parser->line = top.line;
    return *top.at == '{' || *top.at == '[' || strncmp(top.at, "dict(", strlen("dict(")) == 0;
}

bool script_is_one_value(const struct source *source) {
    return find_lone_value(&(struct parser){.at = source->text});
}

bool script_recognizes(const struct source *source) {
    if (script_is_one_value(source)) {
        return true;
    }
    for (const char *line = source->text; *line != '\0'; line += *line == '\n') {
        if (line[strcspn(line, "=({\n")] > '\n' && outline_recognizes_line(line)) {
            return true;
        }
        line += strcspn(line, "\n");
    }
    return false;
}

/* Whether a dictionary is like {"graph": ..., "start": ...}, and not itself a graph. */
static bool holds_variables(struct literals *document, const struct literal *dict) {
    const struct literal *list = fields_find(document, dict, FIELDS("links", "edges"));
    if (dict->kind != LITERAL_DICT || dict->size == 1 || shape_is_node_link(document, dict) ||
        (list != NULL && (list->size == 1 || list[1].kind == LITERAL_DICT))) {
        return false;
    }
    LITERAL_EACH_KEY(key, dict) {
        const struct literal *value = key + key->size;
        const char *name = literal_text(document, key);
        enum purpose purpose = script_purpose(SPAN(name));
        bool is_nested = value->size > literal_count(value) + 1;
        /* The edges that go with a plain list of nodes may be under any name. */
        bool lists_nodes =
            strcmp(name, "nodes") == 0 && value->kind == LITERAL_LIST && !is_nested && list == NULL;
        bool is_rows = value->kind == LITERAL_LIST && value->size > 2 &&
                       strpbrk(literal_text(document, value + 1), "#%") != NULL;
        bool is_pairs = value->kind == LITERAL_LIST && is_nested && value[1].size == 3 &&
                        value[2].kind == LITERAL_STRING && value[3].kind == LITERAL_NUMBER;
        if (lists_nodes || (purpose == PURPOSE_MAP && ((is_nested && !is_pairs) || is_rows))) {
            return true;
        }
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
    const struct literal *whole = &document->items[1];
    bool is_map = !holds_variables(document, whole);
    if (is_map) {
        script_add(script, SPAN(""), 1, whole->line);
        script->items[1].purpose = PURPOSE_MAP;
    }
    if (is_map && fields_find(document, whole, FIELDS("nodes", "links", "edges")) == NULL) {
        return true;
    }
    /* Tables of h and of positions may stand beside a graph's nodes and links. */
    script_add_entries(script, is_map);
    return fields_check_keys(document, whole, error);
}

bool script_read(const struct source *source, struct script *script, struct diagnostic *error) {
    *script = (struct script){.document = {.source = source},
                              .is_like_c = outline_is_like_c(source->text),
                              .uses_networkx = strstr(source->text, "networkx") != NULL};
    struct parser parser = {.document = &script->document,
                            .at = source->text,
                            .line = source->first_line,
                            .is_like_c = script->is_like_c};
    literal_push(&parser, LITERAL_NONE);
    ARRAY_PUSH(script, (struct variable){.index = 0});
    ARRAY_PUSH(&script->events, (struct event){.kind = EVENT_USE});
    ARRAY_PUSH(&script->arguments, (struct argument){.is_keyword = false});
    if (find_lone_value(&parser)) {
        return read_lone_value(script, &parser, error);
    }
    if (!outline_read(&script->outline, &parser)) {
        return literal_failed(&parser, error);
    }
    if (!flow_follow(script, error)) {
        return false;
    }
    search_find(script);
    return true;
}

void script_free(struct script *script) {
    literals_free(&script->document);
    ARRAY_FREE(&script->outline);
    ARRAY_FREE(&script->events);
    ARRAY_FREE(&script->arguments);
    ARRAY_FREE(script);
}
