#include "teach/audits.h"

#include "runs/optimum.h"

static bool are_alike(const struct astar_options *a, const struct astar_options *b) {
    return a->heuristic == b->heuristic && optimum_is_shared(a, b);
}

/* The index of the first options that are like `wanted`, or `count`. */
static size_t find_alike(const struct astar_options *options, size_t count,
                         const struct astar_options *wanted) {
    size_t index = 0;
    while (index < count && !are_alike(&options[index], wanted)) {
        index++;
    }
    return index;
}

bool audits_run(const astar_map *map, const struct setup *base, const struct lineup *lineup,
                struct audits *audits, struct diagnostic *error) {
    struct astar_options audited[LINEUP_MAX] = {0};
    *audits = (struct audits){.count = 0};
    for (size_t run = 0; run < lineup->count; run++) {
        struct setup setup;
        if (!lineup_setup(lineup, run, map, base, &setup, error)) {
            audits_free(audits);
            return false;
        }
        size_t index = find_alike(audited, audits->count, &setup.options);
        if (index == audits->count) {
            audited[audits->count++] = setup.options;
            if (!audit_run(map, &setup, &audits->made[index], error)) {
                audits_free(audits);
                return false;
            }
        }
        audits->used_by[run] = index;
    }
    return true;
}

void audits_free(struct audits *audits) {
    for (size_t i = 0; i < audits->count; i++) {
        audit_free(&audits->made[i]);
    }
    *audits = (struct audits){.count = 0};
}

const struct audit *audits_of(const struct audits *audits, size_t run) {
    return audits->count > 0 ? &audits->made[audits->used_by[run]] : NULL;
}
