#include "study/request.h"

#include "study/changes.h"
#include "study/heap.h"
#include "teach/lesson.h"

size_t place_beside(size_t place, size_t count, int by) {
    if (by > 0) {
        return place >= count - 1 ? 0 : place + 1;
    }
    return place == 0 || place >= count ? count - 1 : place - 1;
}

struct reply reply_of(enum reply_tone tone, enum language language, enum message message) {
    return (struct reply){tone, SAY(language, message, NO_FILLS)};
}

static struct reply advise_if(bool is_so, enum language language, enum message message) {
    return reply_of(REPLY_ADVICE, language, is_so ? message : MSG_NONE);
}

/* After a move forward that may have fallen short. */
static struct reply tell_if_held(const struct study *study, bool may_be, enum language language) {
    bool is_held = may_be && study->is_asking && study_step(study) == study->asked_at;
    return advise_if(is_held, language, MSG_ANSWER_FIRST);
}

/* Whether two runs that did the same in the step before do not in this one. */
static bool is_parting(const struct race *race, size_t step) {
    for (size_t first = 0; first < race->count; first++) {
        for (size_t second = first + 1; second < race->count; second++) {
            if (race_differs(race, (struct difference){step, first, second}) &&
                !race_differs(race, (struct difference){step - 1, first, second})) {
                return true;
            }
        }
    }
    return false;
}

static struct reply next_difference(struct study *study, bool must_part, enum language language) {
    struct difference difference;
    race_work(&study->race, study_step(study) + 1);
    bool is_found = race_next_difference(&study->race, study_step(study), &difference);
    while (is_found && must_part && !is_parting(&study->race, difference.step)) {
        is_found = race_next_difference(&study->race, difference.step, &difference);
    }
    if (!is_found) {
        bool is_sure = race_length_is_known(&study->race);
        return reply_of(REPLY_PLAIN, language, is_sure ? MSG_NO_DIFFERENCE : MSG_NO_DIFFERENCE_YET);
    }
    study_set_view(study, VIEW_COMPARE);
    study_go(study, difference.step);
    if (study_is_replay(study)) {
        return (struct reply){0}; /* the step's note says more */
    }
    return (struct reply){REPLY_FINDING, study_difference(study, difference.step, language)};
}

static struct reply flag_offenders(struct study *study, enum language language) {
    struct diagnostic error;
    if (study->flagging == FLAG_OFFENDERS) {
        study->flagging = FLAG_NOTHING;
        return (struct reply){0};
    }
    if (!study_audit(study, &error)) {
        return (struct reply){REPLY_BAD, diagnostic_text(&error, language)};
    }
    const struct audit *audit = study_worst_audit(study);
    if (audit == NULL) {
        return reply_of(REPLY_PLAIN, language, MSG_NO_H_TO_AUDIT);
    }
    if (audit->offender_count == 0) {
        return reply_of(REPLY_GOOD, language,
                        study_is_weighted(study) ? MSG_NO_OFFENDERS_UNWEIGHTED : MSG_NO_OFFENDERS);
    }
    const struct findings *worst =
        audit->admissible ? &audit->inconsistent_edges : &audit->overestimates;
    study->flagging = FLAG_OFFENDERS;
    return (struct reply){REPLY_BAD, audit_describe_finding(language, audit, &worst->worst[0])};
}

/* To the first milestone after this step, and from the last round to the first. */
static void jump_to_milestone(struct study *study) {
    struct milestones history = {0};
    study_history(study, &history);
    size_t next = 0;
    while (next < history.count && history.items[next].step <= study_step(study)) {
        next++;
    }
    if (history.count > 0) {
        study_go(study, history.items[next % history.count].step);
    }
    ARRAY_FREE(&history);
}

static void switch_view(struct study *study) {
    study_set_view(study, study->view == VIEW_STEP ? VIEW_COMPARE : VIEW_STEP);
    study->zoom = 0;
    study_go(study, study->wanted_step);
}

static void show_run(struct study *study, size_t index) {
    study->view = index < study->race.count && !study->is_inspecting ? VIEW_STEP : study->view;
    study_set_focus(study, index);
}

static struct reply switch_heap(struct study *study, enum language language) {
    bool has_heap = study->shows_heap;
    for (size_t i = 0; i < study->race.count; i++) {
        has_heap |= study_shows_run(study, i) &&
                    takes_lowest_first(run_setup(study->race.runs[i])->options.algorithm);
    }
    if (has_heap) {
        bool shows_heap = !study->shows_heap;
        study_show_tree(study, false);
        study->shows_heap = shows_heap;
    }
    return advise_if(!has_heap, language, MSG_NO_HEAP);
}

/* Undoes one thing at a time, the most confining first. */
static void back_out(struct study *study) {
    if (study->is_walking) {
        study_stop_walk(study);
    } else if (study->is_by_line) {
        study_set_by_line(study, false);
    } else {
        study->zoom = 0;
        study->panned_to = ASTAR_NO_NODE;
        study->flagging = FLAG_NOTHING;
    }
}

static void change_values(struct study *study, int by) {
    study->hidden &= ~(unsigned)PART_VALUES;
    study->overlay = (study->overlay + (unsigned)(OVERLAY_COUNT + by)) % OVERLAY_COUNT;
}

static void scroll(struct study *study, enum study_panel panel, int by) {
    study_scroll_to(study, panel, study->scroll[panel] + by);
}

/* The requests that would give away the answer to an open question. */
static bool is_telling(const struct study *study, enum request_name name) {
    return name == REQUEST_WALK || name == REQUEST_DIFFERENCE || name == REQUEST_PARTING ||
           (name == REQUEST_AUDIT && study->flagging != FLAG_OFFENDERS);
}

struct reply study_request(struct study *study, struct request request, enum language language) {
    int value = request.value;
    if (study->is_asking && is_telling(study, request.name)) {
        return reply_of(REPLY_ADVICE, language, MSG_ANSWER_FIRST);
    }
    switch (request.name) {
    case REQUEST_STEP:
        return tell_if_held(study, !study_move(study, value) && value > 0, language);
    case REQUEST_GO:
        study_go(study, value == LAST_STEP ? SIZE_MAX : (size_t)value);
        return tell_if_held(study, value == LAST_STEP, language);
    case REQUEST_SWITCH_VIEW:
        switch_view(study);
        break;
    case REQUEST_SWITCH_TREE:
        study_show_tree(study, !study->shows_tree);
        break;
    case REQUEST_SWITCH_HEAP:
        return switch_heap(study, language);
    case REQUEST_SHOW_RUN:
        show_run(study, (size_t)value);
        break;
    case REQUEST_BY_LINE:
        study_set_by_line(study, !study->is_by_line);
        break;
    case REQUEST_WALK:
        return advise_if(!study_start_walk(study), language, MSG_WALK_NO_PATH);
    case REQUEST_DIFFERENCE:
    case REQUEST_PARTING:
        return next_difference(study, request.name == REQUEST_PARTING, language);
    case REQUEST_VALUES:
        change_values(study, value);
        break;
    case REQUEST_FOLLOW:
        study_pan(study, ASTAR_NO_NODE);
        break;
    case REQUEST_SCROLL_OPEN:
    case REQUEST_SCROLL_CLOSED:
    case REQUEST_SCROLL_TEXT:
        scroll(study, (enum study_panel)(request.name - REQUEST_SCROLL_OPEN), value);
        break;
    case REQUEST_FLAG_LONE:
        study->flagging = study->flagging == FLAG_LONE ? FLAG_NOTHING : FLAG_LONE;
        break;
    case REQUEST_AUDIT:
        return flag_offenders(study, language);
    case REQUEST_BACK_OUT:
        back_out(study);
        break;
    case REQUEST_MILESTONE:
        jump_to_milestone(study);
        break;
    case REQUEST_PARENT:
        study_go_to_parent(study);
        break;
    default:
        return study_edit(study, request, language);
    }
    return (struct reply){0};
}
