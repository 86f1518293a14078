#include "draw/graph/short_name.h"

#include "base/minmax.h"
#include "text/unicode.h"

#include <string.h>

enum {
    HEAD_WIDTH = 6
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

size_t name_telling_length(const struct excerpt *excerpt, const astar_map *map, int member) {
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

struct node_name name_shorten(const char *name, size_t telling, int width, enum glyph_set glyphs) {
    struct node_name kept;
    unicode_copy(kept.text, length_kept(name, telling, width) + 1, name);
    if (unicode_width(kept.text) <= WIDEST_NAME) {
        return kept;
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
