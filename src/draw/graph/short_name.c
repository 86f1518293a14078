/* Names, shortened in such a way that no two look the same. */
#include "draw/graph/node_label.h"

#include "base/memory.h"
#include "base/minmax.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

enum {
    /* Of a name that loses its middle. */
    HEAD_WIDTH = 6,
    LONGEST_ENDING = 5,
    MOST_NAMES_COMPARED = 2000
};

/* The end of the character that holds byte `index`, with its combining marks. */
static size_t end_of_character(const char *name, size_t index) {
    size_t end = 0;
    while (name[end] != '\0' && (end <= index || unicode_next(name + end).width == 0)) {
        end += unicode_next(name + end).size;
    }
    return end;
}

/* The end of the first character from byte `index` on that is not a space. */
static size_t end_of_letter(const char *name, size_t index) {
    return end_of_character(name, index + strspn(name + index, " "));
}

/* Three letters of a name can spell a rude word. These get a fourth. */
static int fewest_letters(const char *name) {
    static const char *const words[] = {"ass", "cum", "fag", "jap", "nig", "sex", "tit"};
    for (size_t i = 0; i < COUNT_OF(words); i++) {
        if (strncasecmp(name, words[i], FEWEST_LETTERS) == 0) {
            return FEWEST_LETTERS + 1;
        }
    }
    return FEWEST_LETTERS;
}

/* Long enough to read, and to tell the name from every other in the map, in view or not. */
static size_t shortest_length(const astar_map *map, astar_node node) {
    const char *name = astar_graph_name(map, node);
    if (astar_map_node_count(map) > MOST_NAMES_COMPARED) {
        return strlen(name);
    }
    size_t shared = 0;
    for (astar_node i = 0; i < astar_map_node_count(map); i++) {
        const char *other = astar_graph_name(map, i);
        size_t length = 0;
        while (i != node && name[length] != '\0' && name[length] == other[length]) {
            length++;
        }
        shared = max_size(shared, length);
    }
    size_t readable = 0;
    for (int i = fewest_letters(name); i > 0; i--) {
        readable = end_of_letter(name, readable);
    }
    return max_size(readable, end_of_letter(name, shared));
}

struct node_name name_shorten(struct name_rule rule, int width, enum glyph_set glyphs) {
    const char *name = rule.name;
    /* A name has two forms and no others, so that it is known again wherever it stands. */
    size_t length = unicode_width(name) <= width ? strlen(name) : rule.shortest;
    while (isdigit((unsigned char)name[length]) && isdigit((unsigned char)name[length - 1])) {
        length++;
    }
    /* A state such as (2,0,1) does not lose its closing bracket alone. */
    if (name[length + strspn(name + length, ")]}")] == '\0') {
        length = strlen(name);
    }
    struct node_name kept;
    unicode_copy(kept.text, length + 1, name);
    if (unicode_width(kept.text) <= max_int(width, WIDEST_NAME) || !rule.may_lose_middle) {
        return kept;
    }
    size_t rest_of_word = strcspn(name + length, " ");
    if (rest_of_word <= LONGEST_ENDING) {
        unicode_copy(kept.text, length + rest_of_word + 1, name);
    }
    const char *tail = kept.text;
    while (unicode_width(tail) >= WIDEST_NAME - HEAD_WIDTH) {
        tail += end_of_character(tail, 0);
    }
    struct buffer text = {0};
    buffer_add_span(&text, name, unicode_fit(name, HEAD_WIDTH));
    buffer_add(&text, glyph_text(glyphs, GLYPH_ELLIPSIS));
    buffer_add(&text, tail);
    unicode_copy(kept.text, sizeof kept.text, buffer_text(&text));
    ARRAY_FREE(&text);
    return kept;
}

struct name_rule name_rule_of(const astar_map *map, astar_node node) {
    return (struct name_rule){astar_graph_name(map, node), shortest_length(map, node), true};
}

struct name_rule *name_rules(const struct subgraph *subgraph) {
    size_t count = (size_t)subgraph->count;
    struct name_rule *rules = memory_new(count, sizeof *rules);
    struct node_name *shortest = memory_new(count, sizeof *shortest);
    for (size_t i = 0; i < count; i++) {
        rules[i] = name_rule_of(subgraph->map, subgraph->members[i].node);
        shortest[i] = name_shorten(rules[i], 1, GLYPHS_FULL);
        for (size_t j = 0; j < i; j++) {
            if (strcmp(shortest[i].text, shortest[j].text) == 0) {
                rules[i].may_lose_middle = false;
                rules[j].may_lose_middle = false;
            }
        }
    }
    free(shortest);
    return rules;
}
