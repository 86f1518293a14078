#include "formats/direction.h"

#include <ctype.h>
#include <string.h>

/* Each word has a space on both sides. These serve as names of fields and as their values. */
static const char one_way_words[] =
    " oneway isoneway directed isdirected unidirectional 單向 單行道 ";
static const char both_ways_words[] =
    " twoway bothways both undirected bidirectional isbidirectional 雙向 ";

/* In any letter case, and whether it is written one_way, one-way or "one way". */
static bool is_among(const char *text, const char *words) {
    char word[24] = " ";
    size_t length = 1;
    for (const char *at = text; *at != '\0'; at++) {
        if (length + 2 == sizeof word) {
            return false;
        }
        if (at == text || strchr("_- ", *at) == NULL) {
            word[length++] = (char)tolower((unsigned char)*at);
        }
    }
    word[length] = ' ';
    return strstr(words, word) != NULL;
}

bool direction_is_switch(const char *name) {
    return is_among(name, one_way_words) || is_among(name, both_ways_words);
}

bool direction_is_bit(const char *number) {
    return is_among(number, " 0 1 -1 0.0 1.0 ");
}

bool direction_is_field(const char *name) {
    return direction_is_switch(name) || is_among(name, " direction 方向 ");
}

void direction_apply(struct reading *reading, const char *name, const char *value,
                     struct place place, struct astar_edge *edge) {
    bool is_yes = is_among(value, " yes y true t 1 1.0 是 ");
    bool is_answer =
        direction_is_switch(name) && (is_yes || is_among(value, " no n false f 0 0.0 否 "));
    bool is_one_way =
        is_answer ? is_yes == is_among(name, one_way_words) : is_among(value, one_way_words);
    bool is_known = is_answer || direction_is_switch(value);
    struct notes *notes = &reading->problem->notes;
    if (is_one_way && edge->both_ways) {
        edge->both_ways = false;
        if (!reading->direction.is_followed) {
            NOTE(notes, place, MSG_DIRECTION_FOLLOWED, {"name", name});
        }
        reading->direction.is_followed = true;
    } else if (*value != '\0' && !reading->direction.is_doubted &&
               (!is_known || (!is_one_way && !edge->both_ways))) {
        reading->direction.is_doubted = true;
        NOTE(notes, place, is_known ? MSG_DIRECTION_OVERRULED : MSG_DIRECTION_UNKNOWN,
             {"name", name}, {"value", value});
    }
}

void direction_note_both_ways(struct reading *reading) {
    if (!reading->direction.is_followed) {
        NOTE(&reading->problem->notes, reading_place(reading), MSG_EDGES_UNDIRECTED, NO_FILLS);
    }
}
