#include "targets.h"

#include "teach/lesson/verify.h"

bool try_lesson(const struct source *source) {
    struct lesson lesson;
    struct diagnostic error;
    if (!lesson_read(source, &lesson, &error)) {
        require_printable(&error);
        return false;
    }
    REQUIRE(lesson.pages.count > 0 && lesson.title != NULL);
    /* A built-in lesson opens no files, whatever names the fuzzer makes up. */
    lesson.is_builtin = true;
    struct settings brief = {0};
    settings_add(&brief, OPTION_MAX_STEPS, "40", NOWHERE);
    struct lesson_report report = lesson_verify(&lesson, &brief);
    for (size_t i = 0; i < report.faults.count; i++) {
        require_printable(&report.faults.items[i]);
    }
    for (size_t i = 0; i < report.warnings.count; i++) {
        require_printable(&report.warnings.items[i]);
    }
    lesson_report_free(&report);
    settings_free(&brief);
    lesson_free(&lesson);
    return true;
}
