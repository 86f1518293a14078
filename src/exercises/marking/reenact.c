#include "exercises/marking/reenact.h"

#include "base/memory.h"
#include "exercises/marking/exam.h"
#include "exercises/marking/feedback.h"
#include "text/number.h"

#include <string.h>

struct narrator {
    enum language language;
    struct grader *grader;
    const struct grade *grade;
    struct recording *recording;
    size_t steps_told;
    size_t steps_recorded; /* by then; a step that no search can take adds none */
};

/*
 * The student's run may be made under a mistake, by whose rules no step is wrong. So the first
 * fault is told as the right rules found it, and from there on the steps are only described.
 */
static void tell_students(void *context, const struct fault *fault) {
    struct narrator *narrator = context;
    const struct grade *grade = narrator->grade;
    const struct fault *first = replay_first_fault(&grade->replay);
    enum language language = narrator->language;
    struct buffer text = {0};
    if (fault->step == first->step) {
        narrator->recording->first_wrong_step =
            narrator->recording->steps + (fault->kind == FAULT_MISSING ||
                                          narrator->recording->steps == narrator->steps_recorded);
        feedback_write_reasons(language, narrator->grader, grade, &text);
    } else if (fault->kind == FAULT_NONE && first->step > 0 && fault->step > first->step) {
        buffer_add(&text, SAY(language, MSG_REPLAY_AFTER_PARTING,
                              {"node", node_name(narrator->grader->map, fault->written.node).text},
                              {"step", number_count(first->step).text})
                              .text);
    } else {
        feedback_write_fault(language, narrator->grader, grade, fault, &text);
    }
    recording_note(narrator->recording, language, buffer_text(&text));
    narrator->steps_told = fault->step;
    narrator->steps_recorded = narrator->recording->steps;
    ARRAY_FREE(&text);
}

/* Only a step that differs from the search's own choice needs a note. */
static void tell_right(void *context, const struct fault *fault) {
    struct narrator *narrator = context;
    const struct nodes *own = &narrator->grader->key.taken;
    size_t step = narrator->recording->steps;
    narrator->steps_told += narrator->steps_told > 0 || step == 0 || step > own->count ||
                            own->items[step - 1] != fault->written.node;
    if (narrator->steps_told > 0 && fault->kind != FAULT_MISSING) {
        recording_note(narrator->recording, narrator->language,
                       SAY(narrator->language, MSG_REPLAY_TIE,
                           {"node", node_name(narrator->grader->map, fault->written.node).text})
                           .text);
    }
}

static void record(struct narrator *narrator, struct rules rules, enum message name) {
    struct setup setup = narrator->grader->setup;
    setup.options = rules.options;
    astar_restart(rules.search);
    recording_begin(narrator->recording, &setup, rules.search);
    narrator->recording->name = name;
    narrator->recording->has_own_numbers = name == MSG_REPLAY_YOURS;
    rules.recording = narrator->recording;
    rules.context = narrator;
    struct replay replay =
        replay_answer(&rules, &narrator->grade->answer, narrator->grade->replay.habits);
    ARRAY_FREE(&replay.path);
}

static void record_students(struct narrator narrator) {
    const struct grade *grade = narrator.grade;
    enum mistake mistake = grade->stops_on_sight ? MISTAKE_EARLY_GOAL_TEST : MISTAKE_NONE;
    for (enum mistake other = MISTAKE_COUNT; other-- > MISTAKE_EARLY_GOAL_TEST;) {
        mistake = grade->fits[other] && mistake_info(other)->in_code != MSG_NONE ? other : mistake;
    }
    bool flips = mistake != MISTAKE_NONE &&
                 !grader_explains(narrator.grader, &grade->answer, mistake, false, false);
    struct rules rules = grader_rules(narrator.grader, mistake, flips);
    rules.tell = tell_students;
    record(&narrator, rules, MSG_REPLAY_YOURS);
    struct recording *recording = narrator.recording;
    const struct fault *first = replay_first_fault(&grade->replay);
    if (first->step == 0 || narrator.steps_told < first->step) {
        struct buffer text = {0};
        feedback_write_reasons(narrator.language, narrator.grader, grade, &text);
        recording_note(recording, narrator.language, buffer_text(&text));
        ARRAY_FREE(&text);
        recording->first_wrong_step = first->kind != FAULT_NONE ? recording->steps : 0;
    }
    for (size_t step = 0; step <= recording->steps; step++) {
        if (recording->notes.items[step] == NULL) {
            recording->notes.items[step] = memory_copy_text(
                message_text(narrator.language, step > 0 ? MSG_REPLAY_LEFT_OUT : MSG_REPLAY_START));
        }
    }
}

static void record_right(struct narrator narrator) {
    struct rules rules = grader_rules(
        narrator.grader, narrator.grade->stops_on_sight ? MISTAKE_EARLY_GOAL_TEST : MISTAKE_NONE,
        false);
    rules.stops_at_fault = true;
    rules.tell = tell_right;
    record(&narrator, rules, MSG_REPLAY_RIGHT);
    while (astar_get_status(rules.search) == ASTAR_RUNNING &&
           narrator.recording->steps < STEPS_LISTED) {
        recording_add_step(narrator.recording, rules.search);
    }
}

static void add_note_on_cells(struct recording *recording, enum language language) {
    struct buffer text = {0};
    buffer_add(&text, recording->notes.items[0]);
    paragraph_join(&text, language, message_text(language, MSG_REPLAY_CELLS));
    free(recording->notes.items[0]);
    recording->notes.items[0] = buffer_release(&text);
}

bool reenact(const struct problem *problem, const struct source *answer, enum language language,
             struct reenactment *reenactment, struct diagnostic *error) {
    struct exam exam;
    struct paper paper = {0};
    memset(reenactment, 0, sizeof *reenactment);
    if (problem->setup.goal_count == 0) {
        return FAIL(error, NOWHERE, MSG_REPLAY_NEEDS_GOAL, NO_FILLS);
    }
    bool is_read = exam_open(&exam, problem, error) && exam_mark(&exam, answer, &paper, error);
    if (is_read && paper.verdict == VERDICT_NEEDS_A_LOOK) {
        size_t line = paper.doubts.count > 0 ? paper.doubts.items->line : 0;
        is_read =
            FAIL(error, ((struct place){answer->name, line}), MSG_REPLAY_NEEDS_A_LOOK, NO_FILLS);
    }
    if (is_read) {
        size_t part = paper_first_wrong(&paper);
        struct narrator narrator = {
            .language = language, .grader = &exam.graders[part], .grade = &paper.items[part]};
        /* The screen names cells as x,y, however they were written. */
        bool had_row_first = paper.items[part].answer.has_row_first;
        paper.items[part].answer.has_row_first = false;
        narrator.recording = &reenactment->students;
        record_students(narrator);
        if (had_row_first) {
            add_note_on_cells(&reenactment->students, language);
        }
        narrator.recording = &reenactment->right;
        record_right(narrator);
    }
    paper_free(&paper);
    exam_close(&exam);
    return is_read;
}

void reenactment_free(struct reenactment *reenactment) {
    recording_free(&reenactment->students);
    recording_free(&reenactment->right);
}
