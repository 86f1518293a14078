/* Dictionaries that a program does not write as such: those it fills, and lists of pairs. */
#include "formats/scripts/script.h"

#include "base/memory.h"
#include "formats/scripts/token.h"

#include <string.h>

static bool parse_key(struct parser *parser, char opening, char closing) {
    if (*parser->at != opening) {
        return false;
    }
    parser->at++;
    literal_skip_space(parser);
    if (!token_starts_string(parser->at) || !literal_parse(parser)) {
        return false;
    }
    literal_skip_space(parser);
    return *parser->at != '\0' && *parser->at++ == closing;
}

/* Appends the keys and the value of `['A']['B'] = 3` or `("A", 3)`. Returns the number of keys. */
static size_t parse_entry(struct parser *parser, bool is_call) {
    size_t keys = 0;
    if (is_call) {
        keys = parse_key(parser, '(', ',');
    }
    for (; !is_call && *parser->at == '['; keys++) {
        if (keys == 2 || !parse_key(parser, '[', ']')) {
            return 0;
        }
    }
    literal_skip_space(parser);
    if (keys == 0 || (!is_call && *parser->at != '=')) {
        return 0;
    }
    parser->at += !is_call;
    if (!literal_parse(parser)) {
        return 0;
    }
    parser->at += is_call && *parser->at == ')';
    literal_skip_space(parser);
    return strchr(";\n", *parser->at) != NULL ? keys : 0;
}

/* The dictionary that an entry may join must end the document, so that it can grow in place. */
static struct variable *find_open(struct script *script, struct span name, struct parser *parser,
                                  size_t indent) {
    struct literals *document = &script->document;
    struct variable *variable = script_find(script, name, NULL);
    if (variable == NULL) {
        return NULL;
    }
    const struct literal *value = script_value(script, variable);
    if (value->kind != LITERAL_DICT || variable->purpose < PURPOSE_H || variable->is_replaced ||
        variable->change_count > 0 || variable->indent != indent ||
        !token_is(name, variable->name)) {
        return NULL;
    }
    if (value->size == 1) {
        size_t index = document->count;
        variable->index = literal_push(parser, LITERAL_DICT) ? index : variable->index;
        variable->last_key = NO_VALUE;
    } else if (variable->last_key == 0) {
        return NULL;
    }
    return variable->index + script_value(script, variable)->size == document->count ? variable
                                                                                     : NULL;
}

/* With two keys, the first must be that of the last entry, which the second then joins. */
static bool join_last_entry(struct literals *document, size_t last_key, size_t key) {
    if (last_key == NO_VALUE || document->items[last_key + 1].kind != LITERAL_DICT) {
        return false;
    }
    char *name = memory_copy_text(literal_text(document, &document->items[last_key]));
    bool is_same = strcmp(name, literal_text(document, &document->items[key])) == 0;
    free(name);
    if (is_same) {
        document->count--;
        memmove(&document->items[key], &document->items[key + 1],
                (document->count - key) * sizeof *document->items);
        document->items[last_key + 1].size += (uint32_t)(document->count - key);
    }
    return is_same;
}

/* C++ and Java declare an h table without a literal. */
static void declare_h(struct script *script, struct span name, struct parser *parser,
                      size_t indent) {
    size_t index = script->document.count;
    struct diagnostic unwanted;
    if (parser->is_like_c && script_purpose(name) == PURPOSE_H &&
        script_find(script, name, NULL) == NULL && literal_push(parser, LITERAL_DICT) &&
        script_add(script, name, index, parser->line, &unwanted)) {
        script->items[script->count - 1].indent = indent;
    }
}

bool entries_take(struct script *script, struct span name, struct parser *parser, size_t indent) {
    struct literals *document = &script->document;
    struct span last = token_last_part(name);
    bool is_call = token_is(last, "put") || token_is(last, "set");
    name = is_call ? token_owner(name) : name;
    if (name.length == 0 || *parser->at != (is_call ? '(' : '[')) {
        return false;
    }
    declare_h(script, name, parser, indent);
    struct variable *variable = find_open(script, name, parser, indent);
    size_t key = document->count;
    struct parser entry = *parser;
    size_t keys = variable != NULL ? parse_entry(&entry, is_call) : 0;
    if (keys == 0 || (keys == 2 && !join_last_entry(document, variable->last_key, key))) {
        document->count = key;
        return false;
    }
    variable->last_key = keys == 1 ? key : variable->last_key;
    document->items[variable->index].size = (uint32_t)(document->count - variable->index);
    *parser = entry;
    return true;
}

void entries_from_pairs(struct literals *document, size_t index, enum purpose purpose) {
    struct literal *list = &document->items[index];
    bool is_table = list->kind == LITERAL_LIST && list->size > 1 && purpose >= PURPOSE_H;
    for (const struct literal *pair = literal_first(list); is_table && pair != NULL;
         pair = literal_next(list, pair)) {
        is_table =
            pair->kind == LITERAL_LIST && literal_count(pair) == 2 &&
            (purpose == PURPOSE_H ? pair[1].kind == LITERAL_STRING
                                  : literal_is_name(pair + 1) && pair[2].kind >= LITERAL_LIST);
    }
    if (!is_table) {
        return;
    }
    struct literal *to = list + 1;
    for (struct literal *pair = list + 1; pair < list + list->size;) {
        size_t inside = pair->size - 1;
        memmove(to, pair + 1, inside * sizeof *to);
        to += inside;
        pair += inside + 1;
    }
    list->kind = LITERAL_DICT;
    list->size = (uint32_t)(to - list);
}
