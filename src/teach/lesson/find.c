/* Finds lessons, and the maps that they name. */
#include "base/file.h"
#include "base/memory.h"
#include "formats/load.h"
#include "teach/lesson.h"
#include "text/number.h"
#include "text/suggest.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

const struct builtin *lesson_builtin_next(enum language language, const struct builtin *after) {
    char folder[64];
    snprintf(folder, sizeof folder, "lessons/%s", language_tag(language));
    return builtin_next(folder, after);
}

/* "romania", of "04-romania". */
static const char *short_name(const struct builtin *file) {
    return file->name + strspn(file->name, "0123456789-");
}

const struct builtin *lesson_builtin_find(enum language language, const char *name) {
    uint64_t number = 0;
    bool is_number = number_parse_count(name, &number);
    for (const struct builtin *file = NULL; (file = lesson_builtin_next(language, file)) != NULL;) {
        if (strcasecmp(name, file->name) == 0 || strcasecmp(name, short_name(file)) == 0 ||
            (is_number && number == strtoull(file->name, NULL, 10))) {
            return file;
        }
    }
    return NULL;
}

static bool refuse_name(const char *name, enum language language, struct diagnostic *error) {
    struct suggestion suggestion = {.typed = name};
    for (const struct builtin *file = NULL; (file = lesson_builtin_next(language, file)) != NULL;) {
        suggestion_consider(&suggestion, file->name);
        suggestion_consider(&suggestion, short_name(file));
    }
    struct place place = {name, 0};
    return suggestion.best != NULL
               ? FAIL(error, place, MSG_LESSON_MISTYPED, {"nearest", suggestion.best})
               : FAIL_AS(ERROR_UNKNOWN_NAME, error, place, MSG_LESSON_UNKNOWN, NO_FILLS);
}

bool lesson_load_builtin(const struct builtin *file, struct lesson *lesson,
                         struct diagnostic *error) {
    *lesson = (struct lesson){0};
    struct source source;
    bool is_read =
        source_from_bytes(file->name, file->text, strlen(file->text), NULL, &source, error) &&
        lesson_read(&source, lesson, error);
    source_free(&source);
    lesson->is_builtin = is_read;
    return is_read;
}

static bool is_file(const char *path) {
    return file_exists(path) && !file_is_folder(path);
}

bool lesson_load(const char *name, const char *encoding, enum language language,
                 struct lesson *lesson, struct diagnostic *error) {
    *lesson = (struct lesson){0};
    if (!is_file(name) && strcmp(name, "-") != 0 && strchr(name, '/') == NULL) {
        const struct builtin *file = lesson_builtin_find(language, name);
        return file != NULL ? lesson_load_builtin(file, lesson, error)
                            : refuse_name(name, language, error);
    }
    struct source source;
    bool is_read =
        source_read(name, encoding, &source, error) && lesson_read(&source, lesson, error);
    source_free(&source);
    return is_read;
}

bool lesson_recognize(const struct source *source) {
    static const char *const fences[] = {"```stage", "```map", "```claim", "```question"};
    const char *dot = strrchr(source->name, '.');
    bool is_lesson =
        dot != NULL && (strcasecmp(dot, ".md") == 0 || strcasecmp(dot, ".markdown") == 0);
    for (size_t i = 0; !is_lesson && i < COUNT_OF(fences); i++) {
        const char *fence = strstr(source->text, fences[i]);
        is_lesson = fence != NULL && (fence == source->text || fence[-1] == '\n');
    }
    return is_lesson;
}

/* The file beside the lesson that a map's name stands for, or NULL. The caller frees it. */
static char *find_beside(const struct lesson *lesson, const char *name) {
    static const char *const extensions[] = {"", ".graph", ".grid", ".puzzle"};
    char *stem = file_beside(lesson->source, name);
    struct buffer path = {0};
    for (size_t i = 0; path.count == 0 && i < COUNT_OF(extensions); i++) {
        buffer_format(&path, "%s%s", stem, extensions[i]);
        if (!is_file(path.items)) {
            ARRAY_FREE(&path);
        }
    }
    free(stem);
    return path.items;
}

static bool load_named(const struct lesson *lesson, const struct stage_map *map,
                       const struct load_options *options, struct problem *problem,
                       struct diagnostic *error) {
    char *path = lesson->is_builtin ? NULL : find_beside(lesson, map->name);
    if (path != NULL) {
        bool is_loaded = problem_load(path, options, problem, error);
        free(path);
        return is_loaded;
    }
    if (builtin_find(BUILTIN_MAPS, map->name) != NULL) {
        return problem_load_builtin(map->name, options, problem, error);
    }
    *problem = problem_empty();
    const char *nearest = builtin_nearest(BUILTIN_MAPS, map->name);
    return FAIL(error, ((struct place){lesson->source, map->line}),
                nearest != NULL ? MSG_LESSON_MAP_MISTYPED : MSG_LESSON_MAP_UNKNOWN,
                {"name", map->name}, {"nearest", nearest});
}

static bool load_embedded(const struct lesson *lesson, const struct stage_map *map,
                          const struct load_options *options, struct problem *problem,
                          struct diagnostic *error) {
    struct source source = {lesson->source, memory_copy_text(map->text), map->line + 1};
    bool is_read = problem_read(&source, options, problem, error);
    source_free(&source);
    if (!is_read) {
        error->line = error->line == 0 && error->file[0] != '\0' ? map->line : error->line;
        return false;
    }
    /* It has no file of its own, and saving it must never replace the lesson. */
    free(problem->source);
    problem->source = NULL;
    problem->is_own_format = false;
    if (problem->title[LANGUAGE_EN] == NULL) {
        problem->title[LANGUAGE_EN] = memory_copy_text(lesson->title);
    }
    return true;
}

bool lesson_load_problem(const struct lesson *lesson, const struct page *page,
                         const struct settings *flag_overrides, struct problem *problem,
                         struct diagnostic *error) {
    struct settings overrides = {0};
    settings_override(&overrides, &page->stage.options);
    if (flag_overrides != NULL) {
        settings_override(&overrides, flag_overrides);
    }
    struct load_options options = {.overrides = &overrides};
    const struct stage_map *map = &page->stage.map;
    bool is_loaded = map->text != NULL ? load_embedded(lesson, map, &options, problem, error)
                                       : load_named(lesson, map, &options, problem, error);
    settings_free(&overrides);
    return is_loaded;
}
