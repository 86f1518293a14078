#include "formats/scripts/literal.h"

#include "base/memory.h"
#include "formats/build.h"
#include "formats/scripts/token.h"
#include "text/number.h"

#include <string.h>
#include <strings.h>

static const char *const constants[] = {
    [LITERAL_NONE] = " None null NaN ",
    [LITERAL_BOOLEAN] = " True False true false ",
    [LITERAL_INFINITY] =
        " inf Inf INF Infinity INFINITY ∞ POSITIVE_INFINITY MAX_VALUE INT_MAX maxsize "};

/* Calls that only hold their one argument, and calls whose arguments are a list. */
static const char wrappers[] = " dict OrderedDict array asarray frozenset set list tuple Map"
                               " float32 float64 int32 int64 ";
static const char list_makers[] = " make_pair Pair of asList ";

static bool stop(struct parser *parser, enum message fault) {
    parser->fault = fault;
    return false;
}

void literal_skip_space(struct parser *parser) {
    for (;;) {
        const char *at = parser->at;
        if (*at == ' ' || *at == '\t' || *at == '\f') {
            parser->at++;
        } else if (*at == '#' || (*at == '/' && at[1] == '/' && parser->is_like_c)) {
            parser->at += strcspn(at, "\n");
        } else if (*at == '/' && at[1] == '*' && parser->is_like_c) {
            for (at += 2; *at != '\0' && (at[0] != '*' || at[1] != '/'); at++) {
                parser->line += *at == '\n';
            }
            parser->at = at + (*at != '\0' ? 2 : 0);
        } else if ((*at == '\n' && parser->depth > 0) || (*at == '\\' && at[1] == '\n')) {
            parser->at += *at == '\n' ? 1 : 2;
            parser->line++;
        } else if (*at == '\xc2' && at[1] == '\xa0') {
            parser->at += 2; /* code copied from a web page is indented with no-break spaces */
        } else {
            return;
        }
    }
}

static bool accept(struct parser *parser, char sign) {
    literal_skip_space(parser);
    bool is_there = *parser->at == sign;
    parser->at += is_there;
    return is_there;
}

bool literal_push(struct parser *parser, enum literal_kind kind) {
    struct literals *document = parser->document;
    if (document->count == LITERAL_MAX_VALUES) {
        return stop(parser, MSG_LITERAL_LIMIT_VALUES);
    }
    ARRAY_PUSH(document, (struct literal){.offset = (uint32_t)(parser->at - document->source->text),
                                          .line = (uint32_t)parser->line,
                                          .size = 1,
                                          .kind = (uint8_t)kind});
    return true;
}

static bool take(struct parser *parser, enum literal_kind kind, size_t length) {
    bool has_room = literal_push(parser, kind);
    parser->at += length;
    return has_room;
}

/* In dict(Arad=1), and in JavaScript's {Arad: 1}, a key is a bare word. */
static bool parse_key(struct parser *parser, char sign) {
    size_t length = token_name_length(parser->at);
    if (length == 0 || parser->at[length + strspn(parser->at + length, " \t")] != sign) {
        return literal_parse(parser);
    }
    bool has_room = take(parser, LITERAL_STRING, length);
    parser->document->items[parser->document->count - 1].is_keyword |= has_room;
    return has_room;
}

/* Brackets hold a list until `sign`, after the first item, shows a dictionary. */
static bool parse_brackets(struct parser *parser, char closing, char sign) {
    size_t index = parser->document->count;
    if (!take(parser, sign != '\0' ? LITERAL_DICT : LITERAL_LIST, 1)) {
        return false;
    }
    if (++parser->depth > LITERAL_MAX_DEPTH) {
        return stop(parser, MSG_LITERAL_LIMIT_DEPTH);
    }
    bool is_dict = sign != '\0';
    for (bool is_first = true; !accept(parser, closing); is_first = false) {
        if (!(is_dict && (sign == '=' || parser->is_like_c) ? parse_key(parser, sign)
                                                            : literal_parse(parser))) {
            return false;
        }
        bool has_sign = is_dict && accept(parser, sign);
        if (is_dict && !has_sign && !is_first) {
            return stop(parser, MSG_LITERAL_COLON);
        }
        is_dict = has_sign;
        if (is_dict && !literal_parse(parser)) {
            return false;
        }
        if (!accept(parser, ',') && *parser->at != closing) {
            return stop(parser, MSG_LITERAL_COMMA);
        }
        parser->document->items[index].kind = is_dict ? LITERAL_DICT : LITERAL_LIST;
    }
    parser->depth--;
    parser->document->items[index].size = (uint32_t)(parser->document->count - index);
    return true;
}

/* A wrapper stands for its keywords, or for its one argument. */
static bool parse_wrapper(struct parser *parser, bool has_keywords) {
    struct literals *document = parser->document;
    size_t index = document->count;
    if (!parse_brackets(parser, ')', has_keywords ? '=' : '\0')) {
        return false;
    }
    struct literal *list = &document->items[index];
    if (list->kind == LITERAL_LIST && literal_count(list) == 1) {
        memmove(list, list + 1, (--document->count - index) * sizeof *list);
        return true;
    }
    return list->kind == LITERAL_DICT || list->size == 1 || stop(parser, MSG_LITERAL_VALUE);
}

/* Passes over the `new int[][]` before a Java array, or the `new` before a call. */
static void skip_new(struct parser *parser) {
    if (parser->is_like_c && strncmp(parser->at, "new ", strlen("new ")) == 0) {
        const char *type = parser->at + strlen("new ");
        const char *end = type + token_dotted_length(type);
        end += strspn(end, "[], ");
        parser->at = end[strspn(end, " \t\n")] == '{' ? end : type;
        parser->depth++;
        literal_skip_space(parser);
        parser->depth--;
    }
}

static bool parse_word(struct parser *parser) {
    parser->at += strncmp(parser->at, "std::", strlen("std::")) == 0 ? strlen("std::") : 0;
    struct span name = {parser->at, token_dotted_length(parser->at)};
    struct span last = token_last_part(name);
    bool is_call = name.text[name.length] == '(';
    if (parser->is_like_c && parser->depth > 0 && name.length > 0 &&
        name.text[name.length] == '{') {
        parser->at += name.length; /* a row's type, as in Row{0, 1} */
        return literal_parse(parser);
    }
    for (enum literal_kind kind = 0; !is_call && kind < COUNT_OF(constants); kind++) {
        if (constants[kind] != NULL &&
            token_is_among(kind == LITERAL_INFINITY ? last : name, constants[kind])) {
            return take(parser, kind, name.length);
        }
    }
    if (is_call && token_is(name, "float") && token_starts_string(name.text + strlen("float(")) &&
        strncasecmp(name.text + strlen("float('"), "inf", strlen("inf")) == 0) {
        size_t length = strcspn(name.text, ")\n");
        return take(parser, LITERAL_INFINITY, length + (name.text[length] == ')'));
    }
    if (is_call && (token_is_among(last, wrappers) ||
                    (parser->is_like_c && token_is_among(last, list_makers)))) {
        parser->at += name.length;
        return token_is_among(last, wrappers)
                   ? parse_wrapper(parser, token_has_word(last, " dict "))
                   : parse_brackets(parser, ')', '\0');
    }
    return stop(parser, MSG_LITERAL_VALUE);
}

static bool parse_string(struct parser *parser) {
    const char *end = parser->at;
    size_t line = parser->line;
    if (!token_skip_string(&end, &line)) {
        return stop(parser, MSG_LITERAL_OPEN_STRING);
    }
    bool has_room = take(parser, LITERAL_STRING, (size_t)(end - parser->at));
    parser->line = line;
    return has_room;
}

bool literal_parse(struct parser *parser) {
    literal_skip_space(parser);
    skip_new(parser);
    char first = *parser->at;
    if (first == '[' || first == '(' || first == '{') {
        return parse_brackets(parser, strchr("[](){}", first)[1], first == '{' ? ':' : '\0');
    }
    size_t length = token_number_length(parser->at);
    if (length > 0) {
        size_t suffix = parser->is_like_c ? strspn(parser->at + length, "fFdDlLuU") : 0;
        return take(parser, LITERAL_NUMBER, length + suffix);
    }
    return token_starts_string(parser->at) ? parse_string(parser) : parse_word(parser);
}

bool literal_failed(const struct parser *parser, struct diagnostic *error) {
    char found[24];
    unicode_copy(found, sizeof found, parser->at);
    found[strcspn(found, "\n")] = '\0';
    bool is_depth = parser->fault == MSG_LITERAL_LIMIT_DEPTH;
    bool is_cut_short = *parser->at == '\0' && !is_depth;
    return FAIL(error, ((struct place){parser->document->source->name, parser->line}),
                is_cut_short ? MSG_LITERAL_CUT_SHORT : parser->fault, {"text", found},
                {"limit", number_count(is_depth ? LITERAL_MAX_DEPTH : LITERAL_MAX_VALUES).text});
}

const struct literal *literal_first(const struct literal *parent) {
    return parent->size > 1 ? parent + 1 : NULL;
}

const struct literal *literal_next(const struct literal *parent, const struct literal *child) {
    return child + child->size < parent + parent->size ? child + child->size : NULL;
}

size_t literal_count(const struct literal *parent) {
    size_t count = 0;
    for (const struct literal *at = parent + 1; at < parent + parent->size; at += at->size) {
        count++;
    }
    return count;
}

bool literal_is_same(struct literals *document, const struct literal *a, const struct literal *b) {
    bool is_same = a->size == b->size;
    for (size_t i = 0; is_same && a != b && i < a->size; i++) {
        char *text = memory_copy_text(literal_text(document, a + i));
        is_same = a[i].kind == b[i].kind && a[i].size == b[i].size &&
                  strcmp(text, literal_text(document, b + i)) == 0;
        free(text);
    }
    return is_same;
}

void literal_copy(struct literals *document, size_t index) {
    size_t size = document->items[index].size;
    ARRAY_RESERVE(document, document->count + size);
    memcpy(&document->items[document->count], &document->items[index],
           size * sizeof *document->items);
    document->count += size;
}

bool literal_is_name(const struct literal *value) {
    return value->kind == LITERAL_STRING || value->kind == LITERAL_NUMBER;
}

bool literal_is_amount(const struct literal *value) {
    return value->kind == LITERAL_NUMBER || value->kind == LITERAL_INFINITY;
}

bool literal_is_point(const struct literal *value) {
    return value->kind == LITERAL_LIST && value->size == 3 && value[1].kind == LITERAL_NUMBER &&
           value[2].kind == LITERAL_NUMBER;
}

bool literal_is_true(const struct literals *document, const struct literal *value) {
    return value->kind == LITERAL_BOOLEAN &&
           strchr("Tt", document->source->text[value->offset]) != NULL;
}

struct place literal_place(const struct literals *document, const struct literal *value) {
    return (struct place){document->source->name, value->line};
}

const char *literal_text(struct literals *document, const struct literal *value) {
    const char *text = document->source->text + value->offset;
    struct buffer *out = &document->scratch;
    buffer_truncate(out, 0);
    if (value->kind == LITERAL_STRING && !value->is_keyword) {
        token_add_string(out, text);
    } else if (value->kind == LITERAL_NUMBER) {
        for (const char *end = text + token_number_length(text); text < end; text++) {
            buffer_add_span(out, text, *text != '_');
        }
    } else if (value->kind == LITERAL_INFINITY) {
        return "inf";
    } else if (value->kind == LITERAL_LIST || value->kind == LITERAL_DICT) {
        return value->kind == LITERAL_LIST ? "[...]" : "{...}";
    } else {
        buffer_add_span(out, text, token_name_length(text));
    }
    return buffer_text(out);
}

bool literal_parse_point(struct literals *document, const struct literal *x,
                         const struct literal *y, struct astar_point *point,
                         struct diagnostic *error) {
    struct place place = literal_place(document, x);
    return coordinate_parse(literal_text(document, x), place, &point->x, error) &&
           coordinate_parse(literal_text(document, y), place, &point->y, error);
}

size_t literal_index(struct literals *document, const struct literal *value, size_t count) {
    uint64_t index = 0;
    bool is_whole =
        value->kind == LITERAL_NUMBER && number_parse_count(literal_text(document, value), &index);
    return is_whole && index < count ? index : count;
}

void literals_free(struct literals *document) {
    ARRAY_FREE(document);
    ARRAY_FREE(&document->scratch);
}

/* ---- A dictionary's fields ---- */

const struct literal *fields_find(struct literals *document, const struct literal *dict,
                                  const char *const *names) {
    const struct literal *found = NULL;
    size_t best = SIZE_MAX;
    LITERAL_EACH_KEY(key, dict) {
        const char *text = literal_text(document, key);
        for (size_t i = 0; i < best && names[i] != NULL; i++) {
            if (strcasecmp(text, names[i]) == 0) {
                found = key + key->size;
                best = i;
            }
        }
    }
    return found;
}

const struct literal *fields_neighbors(struct literals *document, const struct literal *record) {
    const struct literal *edges =
        fields_find(document, record,
                    FIELDS("edges", "neighbors", "neighbours", "children", "successors", "adjacent",
                           "adj", "connections", "links", "roads"));
    return edges != NULL && (edges->kind >= LITERAL_LIST || edges->kind == LITERAL_NONE) ? edges
                                                                                         : NULL;
}

bool fields_check_keys(struct literals *document, const struct literal *value,
                       struct diagnostic *error) {
    bool is_fine = true;
    for (const struct literal *dict = value; is_fine && dict < value + value->size; dict++) {
        astar_map *seen = dict->kind == LITERAL_DICT ? names_new() : NULL;
        LITERAL_EACH_KEY(key, dict) {
            char *name = unicode_normalize(literal_text(document, key));
            size_t known = astar_map_node_count(seen);
            is_fine = is_fine && (!literal_is_name(key) || names_add(seen, name) >= known ||
                                  FAIL(error, literal_place(document, key), MSG_LITERAL_KEY_TWICE,
                                       {"name", name}));
            free(name);
        }
        astar_map_free(seen);
    }
    return is_fine;
}
