#include "teach/course.h"

#include "base/file.h"
#include "base/memory.h"

#include <string.h>

enum {
    LARGEST_PROGRESS_FILE = 1 << 16
};

static const char blanks[] = " \t\r\n";

char *course_progress_path(void) {
    const char *state = getenv("XDG_STATE_HOME");
    const char *home = getenv("HOME");
    struct buffer path = {0};
    if (state != NULL && state[0] == '/') {
        buffer_format(&path, "%s/astar/finished", state);
    } else if (home != NULL && home[0] == '/') {
        buffer_format(&path, "%s/.local/state/astar/finished", home);
    }
    return path.count > 0 ? buffer_release(&path) : NULL;
}

/* The caller frees it. */
static char *read_progress(const char *path) {
    struct buffer text = {0};
    if (path == NULL || !file_is_regular(path) ||
        file_read(path, LARGEST_PROGRESS_FILE, &text) != 0) {
        ARRAY_FREE(&text);
    }
    return buffer_release(&text);
}

bool course_has_finished(const char *progress_path, const char *name) {
    char *text = read_progress(progress_path);
    char *rest = NULL;
    char *line = strtok_r(text, blanks, &rest);
    while (line != NULL && strcmp(line, name) != 0) {
        line = strtok_r(NULL, blanks, &rest);
    }
    bool is_listed = line != NULL;
    free(text);
    return is_listed;
}

void course_note_finished(const char *progress_path, const char *name) {
    if (progress_path == NULL || (file_exists(progress_path) && !file_is_regular(progress_path))) {
        return;
    }
    char *old = read_progress(progress_path);
    struct buffer text = {0};
    char *rest = NULL;
    for (char *line = strtok_r(old, blanks, &rest); line != NULL;
         line = strtok_r(NULL, blanks, &rest)) {
        if (strcmp(line, name) != 0) {
            buffer_format(&text, "%s\n", line);
        }
    }
    buffer_format(&text, "%s\n", name);
    file_make_folders_above(progress_path);
    (void)file_write_atomic(progress_path, text.items, text.count);
    ARRAY_FREE(&text);
    free(old);
}

/* The course's count if it has no such lesson. */
static size_t place_of(const struct course *course, const char *name) {
    size_t place = 0;
    while (place < course->count && strcmp(course->items[place].file->name, name) != 0) {
        place++;
    }
    return place;
}

static void tick_finished(struct course *course, const char *progress_path) {
    char *text = read_progress(progress_path);
    char *rest = NULL;
    size_t latest = 0;
    for (char *line = strtok_r(text, blanks, &rest); line != NULL;
         line = strtok_r(NULL, blanks, &rest)) {
        size_t place = place_of(course, line);
        if (place < course->count) {
            course->finished_count += !course->items[place].is_finished;
            course->items[place].is_finished = true;
            latest = place;
        }
    }
    free(text);
    for (size_t i = 0; i < course->count; i++) {
        size_t place = (latest + i) % course->count;
        if (!course->items[place].is_finished) {
            course->bookmark = place;
            return;
        }
    }
}

struct course course_load(enum language language, const char *progress_path) {
    struct course course = {0};
    for (const struct builtin *file = NULL; (file = lesson_builtin_next(language, file)) != NULL;) {
        struct lesson lesson;
        struct diagnostic unused;
        if (lesson_load_builtin(file, &lesson, &unused)) {
            ARRAY_PUSH(&course,
                       (struct course_lesson){
                           .file = file,
                           .number = strtoull(file->name, NULL, 10),
                           .title = memory_copy_text(lesson.title),
                           .part = memory_copy_text(lesson.part != NULL ? lesson.part : ""),
                       });
            lesson_free(&lesson);
        }
    }
    tick_finished(&course, progress_path);
    return course;
}

void course_free(struct course *course) {
    for (size_t i = 0; i < course->count; i++) {
        free(course->items[i].title);
        free(course->items[i].part);
    }
    ARRAY_FREE(course);
}

const struct builtin *course_after(enum language language, const char *name) {
    return lesson_builtin_next(language, lesson_builtin_find(language, name));
}
