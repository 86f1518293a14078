/* Moving AI .map: `type octile`, `height H`, `width W`, `map`, then the rows. */
#include "formats/build.h"
#include "text/number.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

/* If the line's first word is `key`, returns the rest. */
static const char *value_of(const char *line, const char *key) {
    size_t length = strlen(key);
    if (strncasecmp(line, key, length) != 0 || strspn(line + length, " \t:") == 0) {
        return NULL;
    }
    return line + length + strspn(line + length, " \t:");
}

static bool take_side(struct reading *reading, const char *value, struct place place,
                      uint64_t *side) {
    if (!number_parse_count(value, side) || *side == 0) {
        return FAIL(reading->error, place, MSG_MOVINGAI_HEADER, NO_FILLS);
    }
    return build_check_side(reading, *side, place);
}

static bool read_header(struct reading *reading, struct lines *lines) {
    uint64_t width = 0;
    uint64_t height = 0;
    const char *line = NULL;
    while ((line = lines_next_filled(lines)) != NULL && strcasecmp(line, "map") != 0) {
        const char *type = value_of(line, "type");
        const char *wide = value_of(line, "width");
        const char *high = value_of(line, "height");
        if (type != NULL && strcasecmp(type, "octile") != 0) {
            return FAIL(reading->error, lines->place, MSG_MOVINGAI_TYPE, {"type", type});
        }
        if (type == NULL && !take_side(reading, wide != NULL ? wide : (high != NULL ? high : ""),
                                       lines->place, wide != NULL ? &width : &height)) {
            return false;
        }
    }
    if (line == NULL || width == 0 || height == 0) {
        return FAIL(reading->error, lines->place, MSG_MOVINGAI_HEADER, NO_FILLS);
    }
    return build_grid(reading, width, height, lines->place);
}

static bool read_row(struct reading *reading, const char *row, size_t y, struct place place) {
    astar_map *map = reading->problem->map;
    size_t width = (size_t)astar_grid_width(map);
    size_t x = 0;
    for (; row[x] != '\0'; x++) {
        int letter = toupper((unsigned char)row[x]);
        int terrain = strchr("@OT", letter) != NULL ? ASTAR_WALL : ASTAR_FLOOR;
        if (strchr(".GS@OTW", letter) == NULL) {
            return FAIL(reading->error, place, MSG_MOVINGAI_MARK,
                        {"column", number_count(x + 1).text});
        }
        if (x < width) {
            astar_grid_set(map, (astar_node)(y * width + x), letter == 'W' ? ASTAR_WATER : terrain);
        }
    }
    return x == width || FAIL(reading->error, place, MSG_MOVINGAI_WIDTH,
                              {"count", number_count(x).text}, {"width", number_count(width).text});
}

static bool read_rows(struct reading *reading, struct lines *lines) {
    size_t height = (size_t)astar_grid_height(reading->problem->map);
    size_t y = 0;
    const char *row = NULL;
    while ((row = lines_next_filled(lines)) != NULL && y < height) {
        if (!read_row(reading, row, y++, lines->place)) {
            return false;
        }
    }
    return (y == height && row == NULL) ||
           FAIL(reading->error, lines->place, y < height ? MSG_MOVINGAI_SHORT : MSG_MOVINGAI_LONG,
                {"count", number_count(y).text}, {"height", number_count(height).text});
}

static bool read_movingai(struct reading *reading) {
    struct lines lines = lines_open(reading->source);
    bool is_read = read_header(reading, &lines) && read_rows(reading, &lines);
    lines_close(&lines);
    settings_add(&reading->settings, OPTION_MOVES, "8", reading_place(reading));
    return is_read;
}

static enum text_fit fit_movingai(const struct reading *reading) {
    struct lines lines = lines_open(reading->source);
    const char *line = lines_next_filled(&lines);
    bool has_type = line != NULL && value_of(line, "type") != NULL;
    line = has_type ? lines_next_filled(&lines) : NULL;
    bool has_size = line != NULL && (value_of(line, "height") || value_of(line, "width"));
    lines_close(&lines);
    return has_size ? FITS_SIGNATURE : FITS_NOT;
}

const struct reader movingai_reader = {fit_movingai, read_movingai, false};
