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

/* The names in the file. */
static struct texts read_progress(const char *path) {
    struct buffer text = {0};
    struct texts names = {0};
    if (path != NULL && file_is_regular(path) &&
        file_read(path, LARGEST_PROGRESS_FILE, &text) == 0) {
        char *rest = NULL;
        for (char *name = strtok_r(text.items, blanks, &rest); name != NULL;
             name = strtok_r(NULL, blanks, &rest)) {
            texts_add(&names, name);
        }
    }
    ARRAY_FREE(&text);
    return names;
}

bool course_has_finished(const char *progress_path, const char *name) {
    struct texts names = read_progress(progress_path);
    bool is_listed = false;
    for (size_t i = 0; i < names.count; i++) {
        is_listed |= strcmp(names.items[i], name) == 0;
    }
    texts_free(&names);
    return is_listed;
}

void course_note_finished(const char *progress_path, const char *name) {
    if (progress_path == NULL || (file_exists(progress_path) && !file_is_regular(progress_path))) {
        return;
    }
    struct texts old = read_progress(progress_path);
    struct buffer text = {0};
    for (size_t i = 0; i < old.count; i++) {
        if (strcmp(old.items[i], name) != 0) {
            buffer_format(&text, "%s\n", old.items[i]);
        }
    }
    buffer_format(&text, "%s\n", name);
    (void)file_make_folders_above(progress_path, 0700);
    (void)file_write_atomic(progress_path, text.items, text.count);
    ARRAY_FREE(&text);
    texts_free(&old);
}

static void tick_finished(struct course *course, const char *progress_path) {
    struct texts names = read_progress(progress_path);
    size_t latest = 0;
    for (size_t i = 0; i < names.count; i++) {
        for (size_t place = 0; place < course->count; place++) {
            if (strcmp(course->items[place].file->name, names.items[i]) == 0) {
                course->finished_count += !course->items[place].is_finished;
                course->items[place].is_finished = true;
                latest = place;
            }
        }
    }
    texts_free(&names);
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
