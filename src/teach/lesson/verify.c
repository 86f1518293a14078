#include "teach/lesson/verify.h"

#include "base/minmax.h"
#include "text/number.h"
#include "text/unicode.h"

#include <string.h>

enum {
    /* However little of a search a page needs, this much is tried, to see that it works. */
    STEPS_TRIED = 2000
};

/* A search, and the setup that it was asked for. */
struct recording {
    struct setup setup;
    struct run *run; /* NULL until it has been started */
};

/* Pages in a row that show the same searches share the problem and the recordings. */
struct page_check {
    const struct lesson *lesson;
    const struct page *page;
    struct lesson_report *report;
    const struct stage *loaded; /* what the rest is for, or NULL */
    struct problem problem;
    struct recording runs[1 + LINEUP_MAX]; /* the page's own, and then those of its lineup */
    const struct settings *flag_overrides;
    struct diagnostic error; /* the latest */
};

static struct place place_at(const struct page_check *check, size_t line) {
    return (struct place){check->lesson->source, line};
}

/* A bad option is met again on each page that inherits it, but is reported once. */
static void add_once(struct notes *notes, const struct diagnostic *note) {
    for (size_t i = 0; i < notes->count; i++) {
        const struct diagnostic *old = &notes->items[i];
        if (old->line == note->line && old->message == note->message &&
            strcmp(old->file, note->file) == 0) {
            return;
        }
    }
    ARRAY_PUSH(notes, *note);
}

/* `line` stands in where the error has no place of its own. */
static void add_fault(struct page_check *check, size_t line) {
    struct diagnostic *error = &check->error;
    if (error->file[0] == '\0') {
        unicode_copy(error->file, sizeof error->file, check->lesson->source);
        error->line = line;
    }
    add_once(&check->report->faults, error);
}

/* Records up to step `until`. On a fault it notes that, and leaves no run. */
static void record(struct page_check *check, const struct settings *own, size_t line, size_t until,
                   struct recording *recording) {
    const astar_map *map = check->problem.map;
    if (recording->run == NULL) {
        recording->setup = check->problem.setup;
        recording->run = settings_apply(own, map, &recording->setup, &check->error)
                             ? run_new(map, &recording->setup, &check->error)
                             : NULL;
    }
    if (recording->run != NULL) {
        run_record(recording->run, max_size(until, STEPS_TRIED));
        enum run_status result = run_result(recording->run);
        if (result != RUN_OVERFLOW && result != RUN_LOG_FULL) {
            return;
        }
        if (result == RUN_OVERFLOW) {
            search_overflowed(&recording->setup, map, run_space(recording->run), &check->error);
        } else {
            diagnostic_set_as(ERROR_INVALID, &check->error, NOWHERE, MSG_LESSON_TOO_LONG,
                              (const struct fill[]){NO_FILLS});
        }
        run_free(recording->run);
        recording->run = NULL;
    }
    add_fault(check, line);
}

static void record_for_claim(struct page_check *check, const struct claim *claim,
                             struct recording *recording) {
    struct settings own = {0};
    run_free(recording->run);
    recording->run = NULL;
    if (settings_parse_run(claim->run, place_at(check, claim->run_line), &own, &check->error)) {
        record(check, &own, claim->run_line, SIZE_MAX, recording);
    } else {
        add_fault(check, claim->run_line);
    }
    settings_free(&own);
}

static bool step_exists(size_t step, size_t last, struct place place, struct diagnostic *error) {
    return step <= last || step == LESSON_LAST_STEP ||
           FAIL(error, place, MSG_LESSON_STEP_PAST, {"step", number_count(step).text},
                {"last", number_count(last).text});
}

static void check_claim(struct page_check *check, const struct claim *claim,
                        const struct recording *recording) {
    struct place place = place_at(check, claim->line);
    size_t step = claim->has_step ? claim->step : check->page->stage.step;
    size_t last = run_recorded_steps(recording->run);
    if ((!claim->has_step || step_exists(step, last, place, &check->error)) &&
        claim_verify(claim, place, &recording->setup, snapshot_of_step(recording->run, step),
                     &check->error)) {
        check->report->claims_true++;
    } else {
        add_fault(check, claim->line);
    }
}

static void check_claims(struct page_check *check, const struct recording *own) {
    struct recording other = {0};
    const char *recorded = NULL;
    for (size_t i = 0; i < check->page->claims.count; i++) {
        const struct claim *claim = &check->page->claims.items[i];
        if (claim->run != NULL && claim->run != recorded) {
            record_for_claim(check, claim, &other);
            recorded = claim->run;
        }
        const struct recording *recording = claim->run != NULL ? &other : own;
        if (recording->run != NULL) {
            check_claim(check, claim, recording);
        }
    }
    run_free(other.run);
}

/* Every run that the page can show must start, and one of them must reach the page's step. */
static void check_stage(struct page_check *check, const struct run *own) {
    const struct stage *stage = &check->page->stage;
    struct lineup lineup = stage->runs.count > 0 ? lineup_copy(&stage->runs) : lineup_default();
    size_t last = run_recorded_steps(own);
    for (size_t i = stage->runs.count > 0 ? 1 : 0; i < lineup.count; i++) {
        struct recording *other = &check->runs[1 + i];
        bool may_reach = stage->view == STAGE_VIEW_COMPARE && stage->step != LESSON_LAST_STEP &&
                         last < stage->step;
        record(check, &lineup.runs[i], check->page->line, may_reach ? stage->step : 0, other);
        if (other->run != NULL && may_reach) {
            last = max_size(last, run_recorded_steps(other->run));
        }
    }
    lineup_free(&lineup);
    size_t line = stage->step_line != 0 ? stage->step_line : check->page->line;
    if (!step_exists(stage->step, last, place_at(check, line), &check->error)) {
        add_fault(check, line);
    }
    struct nodes marked = {0};
    if (!lesson_marked_nodes(check->lesson, check->page, check->problem.map, &marked,
                             &check->error)) {
        add_fault(check, stage->marks.line);
    }
    ARRAY_FREE(&marked);
}

static bool same_settings(const struct settings *a, const struct settings *b) {
    bool is_same = a->count == b->count;
    for (size_t i = 0; is_same && i < a->count; i++) {
        is_same = a->items[i].option == b->items[i].option &&
                  strcmp(a->items[i].value, b->items[i].value) == 0;
    }
    return is_same;
}

static bool same_searches(const struct stage *a, const struct stage *b) {
    bool is_same = a->map.text == b->map.text &&
                   (a->map.text != NULL || strcmp(a->map.name, b->map.name) == 0) &&
                   same_settings(&a->options, &b->options) && a->runs.count == b->runs.count;
    for (size_t i = 0; is_same && i < a->runs.count; i++) {
        is_same = same_settings(&a->runs.runs[i], &b->runs.runs[i]);
    }
    return is_same;
}

static void unload(struct page_check *check) {
    for (size_t i = 0; i < COUNT_OF(check->runs); i++) {
        run_free(check->runs[i].run);
        check->runs[i].run = NULL;
    }
    problem_free(&check->problem);
    check->loaded = NULL;
}

static bool load(struct page_check *check) {
    const struct page *page = check->page;
    if (check->loaded != NULL && same_searches(check->loaded, &page->stage)) {
        return true;
    }
    unload(check);
    if (!lesson_load_problem(check->lesson, page, check->flag_overrides, &check->problem,
                             &check->error)) {
        add_fault(check, page->line);
        return false;
    }
    for (size_t i = 0; i < check->problem.notes.count; i++) {
        const struct diagnostic *note = &check->problem.notes.items[i];
        /* A built-in puzzle that has no solution is meant to have none. */
        if (!check->problem.is_builtin || note->class != ERROR_UNSOLVABLE) {
            add_once(&check->report->warnings, note);
        }
    }
    check->loaded = &page->stage;
    return true;
}

/* Claims may be about the finished search. Every search has a last step, so that needs no proof. */
static size_t steps_needed(const struct page *page) {
    if (page->claims.count > 0) {
        return SIZE_MAX;
    }
    bool only_shows_end =
        page->stage.step == LESSON_LAST_STEP && page->question.kind == QUESTION_NONE;
    return only_shows_end ? 0 : page->stage.step;
}

static void check_page(struct page_check *check) {
    const struct page *page = check->page;
    if (!load(check)) {
        return;
    }
    record(check, &page->stage.runs.runs[0], page->line, steps_needed(page), &check->runs[0]);
    if (check->runs[0].run != NULL) {
        check_stage(check, check->runs[0].run);
        struct question question;
        struct snapshot now = snapshot_of_step(check->runs[0].run, page->stage.step);
        if (!lesson_question(check->lesson, page, now, &question, &check->error)) {
            add_fault(check, page->question.line);
        }
    }
    check_claims(check, &check->runs[0]);
}

static int by_place(const void *a, const void *b) {
    const struct diagnostic *first = a;
    const struct diagnostic *second = b;
    int files = strcmp(first->file, second->file);
    if (files != 0 || first->line == second->line) {
        return files != 0 ? files : (int)first->message - (int)second->message;
    }
    return first->line < second->line ? -1 : 1;
}

struct lesson_report lesson_verify(const struct lesson *lesson,
                                   const struct settings *flag_overrides) {
    struct lesson_report report = {0};
    for (size_t i = 0; i < lesson->slips.count; i++) {
        ARRAY_PUSH(&report.faults, lesson->slips.items[i]);
    }
    struct page_check check = {
        .lesson = lesson, .report = &report, .flag_overrides = flag_overrides};
    for (size_t i = 0; i < lesson->pages.count; i++) {
        check.page = &lesson->pages.items[i];
        report.claims += check.page->claims.count;
        report.questions += check.page->question.kind != QUESTION_NONE;
        check_page(&check);
        page_note_unbacked(lesson, check.page, &report.warnings);
    }
    unload(&check);
    lesson_note_long_answers(lesson, &report.warnings);
    ARRAY_SORT(&report.faults, by_place);
    return report;
}

void lesson_report_free(struct lesson_report *report) {
    ARRAY_FREE(&report->faults);
    ARRAY_FREE(&report->warnings);
}
