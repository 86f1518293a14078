#include "maps/problem.h"

#include "base/file.h"
#include "base/memory.h"

struct problem problem_empty(void) {
    return (struct problem){.setup = setup_default()};
}

void problem_free(struct problem *problem) {
    free(problem->source);
    for (size_t i = 0; i < LANGUAGE_COUNT; i++) {
        free(problem->title[i]);
        free(problem->about[i]);
    }
    ARRAY_FREE(&problem->comments);
    ARRAY_FREE(&problem->anchors);
    ARRAY_FREE(&problem->notes);
    astar_map_free(problem->map);
    *problem = problem_empty();
}

size_t problem_anchored_length(const struct problem *problem) {
    const struct anchors *anchors = &problem->anchors;
    return anchors->count > 0 ? anchors->items[anchors->count - 1].end : 0;
}

static const char *in_language(char *const *versions, enum language language,
                               const char *fallback) {
    if (versions[language] != NULL) {
        return versions[language];
    }
    return versions[LANGUAGE_EN] != NULL ? versions[LANGUAGE_EN] : fallback;
}

const char *problem_title(const struct problem *problem, enum language language) {
    const char *fallback = problem->source != NULL ? file_base_name(problem->source)
                                                   : message_text(language, MSG_UNTITLED);
    return in_language(problem->title, language, fallback);
}

const char *problem_about(const struct problem *problem, enum language language) {
    return in_language(problem->about, language, "");
}

enum astar_error library_checked(enum astar_error error) {
    if (error == ASTAR_ERROR_MEMORY) {
        memory_exhausted();
    }
    return error;
}

bool library_failed(enum astar_error failure, struct diagnostic *error) {
    enum message reason = MSG_SETUP_UNFIT;
    if (library_checked(failure) == ASTAR_ERROR_CANCELED) {
        reason = MSG_CANCELED;
    } else if (failure == ASTAR_ERROR_OVERFLOW) {
        reason = MSG_OVERFLOW;
    }
    return FAIL(error, NOWHERE, reason, NO_FILLS);
}

astar_space *setup_make_space(const struct setup *setup, const astar_map *map,
                              struct diagnostic *error) {
    astar_space *space = NULL;
    enum astar_error failure = astar_space_new(map, &setup->options, &space);
    if (failure == ASTAR_OK) {
        failure = astar_space_aim(space, setup->start, setup->goals, setup->goal_count);
    }
    if (failure != ASTAR_OK) {
        library_failed(failure, error);
        astar_space_free(space);
        return NULL;
    }
    return space;
}

astar_search *setup_start_search(const struct setup *setup, const astar_map *map,
                                 struct diagnostic *error) {
    astar_search *search = NULL;
    enum astar_error failure = astar_search_new(map, &setup->options, &search);
    if (failure == ASTAR_OK) {
        failure = astar_reset(search, setup->start, setup->goals, setup->goal_count);
    }
    if (failure != ASTAR_OK) {
        library_failed(failure, error);
        astar_search_free(search);
        return NULL;
    }
    return search;
}
