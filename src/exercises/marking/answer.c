#include "exercises/marking/answer_forms.h"

#include "base/minmax.h"
#include "formats/tables/splitter.h"

#include <math.h>
#include <string.h>

void mentions_free(struct mentions *mentions) {
    for (size_t i = 0; i < mentions->count; i++) {
        struct mention *mention = &mentions->items[i];
        for (size_t set = 0; mention->sets != NULL && set < SET_COUNT; set++) {
            mentions_free(&mention->sets[set]);
        }
        free(mention->sets);
        free(mention->unknown_name);
    }
    ARRAY_FREE(mentions);
}

void answer_free(struct answer *answer) {
    mentions_free(&answer->steps);
    mentions_free(&answer->path);
}

/*
 * Reads "S, S A, S A D" as "S, A, D". A path's numbers may stand beside its first node or its last.
 * It may pass through the start again, if its nodes are joined otherwise than the paths are.
 */
static void keep_ends_of_paths(struct mentions *steps) {
    size_t kept = 0;
    struct mention first = steps->items[0];
    astar_node start = first.node;
    char inner = steps->items[2].joint;
    bool has_one_joint = inner == steps->items[1].joint;
    astar_node before = ASTAR_NO_NODE;
    bool begins = true;
    for (size_t i = 0; i < steps->count; i++) {
        struct mention mention = steps->items[i];
        const struct mention *next = &steps->items[i + 1];
        first = begins ? mention : first;
        mention.has_parent = !begins && before != ASTAR_NO_NODE;
        mention.parent = before;
        before = mention.node;
        begins = i + 1 == steps->count ||
                 (next->node == start && (has_one_joint || next->joint != inner));
        if (!begins && mention.node != ASTAR_NO_NODE) {
            continue;
        }
        if (mention.bare_count == 0) {
            mention.bare_count = first.bare_count;
            memcpy(mention.bare, first.bare, sizeof first.bare);
        }
        steps->items[kept++] = mention;
    }
    steps->count = kept;
}

bool answer_fits_limit(const struct source *source, struct diagnostic *error) {
    return strlen(source->text) <= (size_t)ANSWER_LIMIT_MIB << 20 ||
           FAIL(error, ((struct place){source->name, 0}), MSG_ANSWER_LIMIT_SIZE,
                {"limit", number_count(ANSWER_LIMIT_MIB).text});
}

bool answer_read(const struct source *source, const astar_map *map, struct answer_style style,
                 struct answer *answer, struct diagnostic *error) {
    *answer = (struct answer){0};
    if (!answer_fits_limit(source, error)) {
        return false;
    }
    struct names names = names_open(map, style.has_row_first);
    struct buffer rest = {0};
    bool is_read = answer_read_table(source, &names, answer, &rest, error);
    bool is_table = rest.count > 0;
    struct source lines = {source->name, is_table ? rest.items : source->text, source->first_line};
    is_read = is_read && answer_read_lines(&lines, &names, !is_table, answer, error);
    const struct mentions *steps = &answer->steps;
    if (style.has_paths && !is_table && steps->count > 2 &&
        steps->items[1].node == steps->items[0].node) {
        keep_ends_of_paths(&answer->steps);
    }
    ARRAY_FREE(&rest);
    names_close(&names);
    return is_read;
}

/* ---- Numbers ---- */

const char *quantity_name(enum language language, enum quantity quantity) {
    static const enum message names[QUANTITY_COUNT] = {MSG_GRADE_VALUE_G, MSG_VALUE_H, MSG_VALUE_F,
                                                       MSG_VALUE_DEPTH, MSG_GRADE_VALUE_BOUND};
    return message_text(language, names[quantity]);
}

static int decimals_written(const char *text) {
    const char *mark = NULL;
    for (const char *at = text; *at != '\0'; at++) {
        mark = *at == '.' || *at == ',' ? at : mark;
    }
    /* A mark that comes twice sets off thousands. */
    bool has_fraction = mark != NULL && strchr(text, *mark) == mark;
    int decimals = has_fraction ? (int)min_size(strspn(mark + 1, "0123456789"), 99) : 0;
    const char *exponent = strpbrk(text, "eE");
    long shift = exponent != NULL ? strtol(exponent + 1, NULL, 10) : 0;
    if (shift < -DECIMALS_EXACT || shift > decimals) {
        return shift < 0 ? DECIMALS_EXACT : 0;
    }
    return decimals - (int)shift;
}

bool written_value_parse(const char *text, struct written_value *written) {
    struct cell_number number = splitter_number(text, ';');
    if (number_is_infinity(text)) {
        number = (struct cell_number){.fault = NUMBER_OK, .value = ASTAR_INFINITY};
    }
    /* A sum can pass the limit on any one cost. */
    char *end = NULL;
    long double large = number.fault == NUMBER_TOO_LARGE ? strtold(text, &end) * ASTAR_UNIT : 0;
    if (end != NULL && *end == '\0' && large > 0 &&
        large < (long double)(ASTAR_INFINITY - ASTAR_UNIT)) {
        number = (struct cell_number){.fault = NUMBER_OK, .value = llroundl(large)};
    }
    *written = (struct written_value){number.value, decimals_written(text),
                                      number.fault == NUMBER_OK, number.is_doubtful};
    return written->is_given;
}

static bool rounds_to(astar_cost value, astar_cost written, int decimals) {
    astar_cost last_place = 1;
    for (int i = decimals; i < DECIMALS_EXACT; i++) {
        last_place *= 10;
    }
    astar_cost lowest = written - last_place / 2;
    return value >= lowest && value < lowest + last_place;
}

bool written_value_agrees(struct written_value written, astar_cost value) {
    if (!written.is_given || written.value == ASTAR_INFINITY || value == ASTAR_INFINITY) {
        return !written.is_given || written.value == value;
    }
    /* Our diagonal is rounded to a millionth, and a program's square root is not. */
    if (written.decimals > DECIMALS_EXACT && written.value >= 0) {
        const astar_cost diagonal = 1414213;
        return llabs(written.value - value) <= value / diagonal;
    }
    return rounds_to(value, written.value, written.decimals) ||
           (written.may_be_thousands && rounds_to(value, 1000 * written.value, 0));
}
