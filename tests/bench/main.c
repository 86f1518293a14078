/* Usage: bench PROGRAM SCRATCH MAPS SAMPLE ONLY PUZZLES. The last four may be empty: see bench.mk.
 */
#include "bench.h"
#include "text/number.h"
#include "workload.h"

#include <stdio.h>
#include <string.h>

/* The parts that measure memory go first, because a child's peak memory is never less than its
 * parent's was. */
static const struct {
    const char *name;
    void (*measure)(struct bench *bench);
} parts[] = {
    {"experiments", measure_experiments}, {"puzzles", measure_puzzles},
    {"screen", measure_screen},           {"tree", measure_tree_view},
    {"scaling", measure_scaling},         {"boost", measure_against_boost},
    {"published", measure_published},     {"python", measure_homework},
};

static size_t read_sample(const char *text) {
    uint64_t sample = SIZE_MAX;
    if (text[0] != '\0' && (!number_parse_count(text, &sample) || sample == 0)) {
        give_up("SAMPLE must be a whole number, 1 or more");
    }
    return (size_t)sample;
}

int main(int count, char **arguments) {
    if (count != 7) {
        give_up("run this with 'make bench'");
    }
    struct bench bench = {
        .program = arguments[1],
        .scratch = arguments[2],
        .maps = arguments[3][0] != '\0' ? arguments[3] : NULL,
        .puzzles = arguments[6][0] != '\0' ? arguments[6] : NULL,
        .sample = read_sample(arguments[4]),
    };
    const char *only = arguments[5];
    if (workload_count(&bench) == 0) {
        give_up("there is no .scen file in %s", bench.maps);
    }
    setvbuf(stdout, NULL, _IOLBF, 0);

    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        if (only[0] == '\0' || strcmp(only, parts[i].name) == 0) {
            parts[i].measure(&bench);
        }
    }
    if (!bench.verdicts.has_head) {
        give_up("nothing was measured: ONLY is experiments, puzzles, screen, tree, scaling, "
                "python, boost or, with "
                "MAPS, published");
    }
    struct buffer out = {0};
    table_finish(&bench.verdicts, &out);
    printf("\n%s", buffer_text(&out));
    ARRAY_FREE(&out);
    return bench.missed == 0 ? 0 : 1;
}
