#include "draw/graph/short_name.h"

#include "base/memory.h"
#include "base/minmax.h"
#include "text/unicode.h"

#include <string.h>

enum {
    /* Of a name that loses its middle. */
    HEAD_WIDTH = 6,
    LONGEST_ENDING = 5
};

static bool is_digit(char byte) {
    return byte >= '0' && byte <= '9';
}

/* The end of the character that holds byte `index`, with its combining marks. */
static size_t end_of_character(const char *name, size_t index) {
    size_t end = 0;
    while (name[end] != '\0' && (end <= index || unicode_next(name + end).width == 0)) {
        end += unicode_next(name + end).size;
    }
    return end;
}

static size_t telling_length(const struct excerpt *excerpt, const astar_map *map, int member) {
    const char *name = astar_graph_name(map, excerpt->members[member].node);
    size_t shared = 0;
    for (int i = 0; i < excerpt->count; i++) {
        const char *other = astar_graph_name(map, excerpt->members[i].node);
        size_t length = 0;
        while (i != member && name[length] != '\0' && name[length] == other[length]) {
            length++;
        }
        shared = max_size(shared, length);
    }
    return end_of_character(name, shared + strspn(name + shared, " "));
}

static size_t length_kept(const char *name, size_t telling, int width) {
    size_t length = max_size(telling, unicode_fit(name, width));
    for (size_t end = length; name[length] != '\0' && end >= telling && 2 * end > length; end--) {
        if (name[end] == ' ') {
            return end;
        }
    }
    while (is_digit(name[length]) && is_digit(name[length - 1])) {
        length++;
    }
    return length;
}

struct node_name name_shorten(struct name_rule rule, int width, enum glyph_set glyphs) {
    const char *name = rule.name;
    size_t length = length_kept(name, rule.telling, width);
    struct node_name kept;
    unicode_copy(kept.text, length + 1, name);
    if (unicode_width(kept.text) <= WIDEST_NAME || !rule.may_lose_middle) {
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

struct name_rule *name_rules(const struct excerpt *excerpt, const astar_map *map) {
    size_t count = (size_t)excerpt->count;
    struct name_rule *rules = memory_new(count, sizeof *rules);
    struct node_name *shortest = memory_new(count, sizeof *shortest);
    for (size_t i = 0; i < count; i++) {
        const char *name = astar_graph_name(map, excerpt->members[i].node);
        /* In part of a graph, a shortened name might be that of a node out of view. */
        bool is_whole = count == astar_map_node_count(map);
        size_t telling = is_whole ? telling_length(excerpt, map, (int)i) : strlen(name);
        rules[i] = (struct name_rule){name, telling, .may_lose_middle = true};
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
