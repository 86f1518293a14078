/* All about the node under the cursor. */
#include "draw/view/views.h"
#include "teach/describe.h"
#include "teach/explain.h"
#include "teach/words.h"

enum {
    MILESTONES_SHOWN = 40
};

static enum message state_words(struct snapshot now, entry_id id) {
    static const enum message states[] = {
        [ENTRY_REPLACED] = MSG_INSPECT_REPLACED, [ENTRY_EXPANDED] = MSG_INSPECT_CLOSED,
        [ENTRY_GOAL] = MSG_INSPECT_TAKEN,        [ENTRY_STALE] = MSG_INSPECT_STALE,
        [ENTRY_CUT_OFF] = MSG_INSPECT_DROPPED,   [ENTRY_TAKEN] = MSG_INSPECT_TAKEN,
        [ENTRY_OPEN] = MSG_INSPECT_OPEN};
    enum entry_state state = snapshot_entry_state(now, id);
    return state == ENTRY_EXPANDED && astar_is_tree_search(&run_setup(now.run)->options)
               ? MSG_INSPECT_EXPANDED
               : states[state];
}

static void add_values(struct passage *passage, const struct study *study, struct snapshot now,
                       entry_id id) {
    enum language language = passage->canvas->language;
    const struct astar_options *options = &run_setup(now.run)->options;
    const struct audit *audit = audits_of(&study->audits, study->focus);
    /* A board that was typed in may be none of those that the audit listed. */
    audit = audit != NULL && study->cursor < audit->node_count ? audit : NULL;
    astar_cost truth = audit != NULL ? audit->true_costs[study->cursor] : 0;
    struct astar_values entry = id != NO_ENTRY
                                    ? run_values(now.run, id)
                                    : astar_values_of(run_space(now.run), study->cursor, 0, 0);
    int decimals = number_decimals((astar_cost[]){entry.g, entry.h, entry.f, truth}, 4);
    bool has_h = astar_uses_h(options->algorithm);
    enum message form = has_h ? MSG_INSPECT_DEPTH_G_H : MSG_INSPECT_DEPTH_G;
    struct sentence values = SAY(
        language, algorithm_words(options->algorithm)->entries->has_f ? MSG_INSPECT_G_H_F : form,
        {"depth", number_count(entry.depth).text}, {"g", number_cost(entry.g, decimals).text},
        {"h", number_cost(entry.h, decimals).text},
        {"f", explain_f(options, entry, decimals).text});
    enum message unseen = has_h ? MSG_INSPECT_UNSEEN : MSG_INSPECT_UNSEEN_NO_H;
    PASSAGE_SAY(passage, ROLE_TEXT, id != NO_ENTRY ? state_words(now, id) : unseen,
                {"values", values.text}, {"h", number_cost(entry.h, decimals).text});
    if (audit == NULL || study->is_asking || entry.side == ASTAR_BACKWARD) {
        return;
    }
    PASSAGE_SAY(passage, ROLE_TEXT,
                truth == ASTAR_INFINITY ? MSG_INSPECT_CUT_OFF : MSG_INSPECT_TRUE_COST,
                {"cost", number_cost(truth, decimals).text});
    if (audit_is_offender(audit, study->cursor) && has_h) {
        passage_add(passage, 0, ROLE_BAD, audit_describe_node(language, audit, study->cursor).text);
    }
}

/* An entry that was picked shows its own path, and any other the parents as they are now. */
static void add_parents(struct passage *passage, struct snapshot now, entry_id id, bool is_picked) {
    struct nodes path = {0};
    if (is_picked) {
        run_entry_path(now.run, id, SIZE_MAX, &path);
    } else if (id != NO_ENTRY) {
        snapshot_entry_path(now, id, &path);
    }
    if (path.count > 1) {
        struct sentence names = describe_path(run_map(now.run), path.items, path.count);
        PASSAGE_SAY(passage, ROLE_TEXT, MSG_INSPECT_PARENTS, {"path", names.text});
    }
    ARRAY_FREE(&path);
}

static void add_history(struct passage *passage, const struct study *study) {
    enum language language = passage->canvas->language;
    static const enum message kinds[] = {
        MSG_HISTORY_ADDED,   MSG_HISTORY_UPDATED,  MSG_HISTORY_REOPENED, MSG_HISTORY_CLOSED,
        MSG_HISTORY_REACHED, MSG_HISTORY_EXPANDED, MSG_HISTORY_STALE,    MSG_HISTORY_CUT_OFF};
    struct milestones history = {0};
    study_history(study, &history);
    char texts[MILESTONES_SHOWN][128];
    struct styled runs[2 * MILESTONES_SHOWN + 1] = {
        {message_text(language, MSG_HISTORY), ROLE_DIM, {0}}};
    size_t count = 1;
    for (size_t i = 0; i < history.count && i < MILESTONES_SHOWN; i++) {
        const struct milestone *milestone = &history.items[i];
        char *text = texts[i];
        struct sentence event =
            SAY(language, kinds[milestone->kind], {"step", number_count(milestone->step).text},
                {"g", number_shown(milestone->g).text});
        enum message side = step_style(study->race.runs[study->focus])->sides[milestone->side];
        if (side != MSG_NONE) {
            event = SAY(language, MSG_HISTORY_OF_SIDE, {"side", message_text(language, side)},
                        {"event", event.text});
        }
        unicode_copy(text, sizeof texts[i], event.text);
        enum role role = milestone->step <= study_step(study) ? ROLE_TEXT : ROLE_DIM;
        runs[count++] = (struct styled){
            i > 0 ? message_text(language, MSG_LIST_SEPARATOR) : " ", ROLE_DIM, {0}};
        runs[count++] = (struct styled){text,
                                        milestone->step == study_step(study) ? ROLE_KEY : role,
                                        {TARGET_STEP, (uint32_t)milestone->step}};
    }
    if (history.count > 0) {
        passage_add_styled(passage, 0, runs, count);
    } else if (!study->is_asking && run_result(study->race.runs[study->focus]) != RUN_SEARCHING) {
        PASSAGE_SAY(passage, ROLE_DIM, MSG_HISTORY_NONE, NO_FILLS);
    }
    if (history.count > MILESTONES_SHOWN) {
        PASSAGE_SAY(passage, ROLE_DIM, MSG_HISTORY_MORE,
                    {"count", number_count(history.count - MILESTONES_SHOWN).text});
    }
    ARRAY_FREE(&history);
}

/* Each side that knows the node has its own entry for it. */
static void add_node(struct passage *passage, const struct study *study) {
    struct scene scene = scene_open(study_snapshot(study, study->focus));
    entry_id picked = study_cursor_entry(study);
    entry_id ids[2];
    for (enum astar_side side = ASTAR_FORWARD; side <= ASTAR_BACKWARD; side++) {
        bool is_picked = picked != NO_ENTRY && run_side(scene.now.run, picked) == side;
        ids[side] = is_picked ? picked : scene.style->entry_on(&scene, side, study->cursor);
        if (ids[side] != NO_ENTRY) {
            if (scene.style->sides[side] != MSG_NONE) {
                PASSAGE_SAY(passage, ROLE_STRONG, scene.style->sides[side], NO_FILLS);
            }
            add_values(passage, study, scene.now, ids[side]);
        }
    }
    bool is_unseen = ids[ASTAR_FORWARD] == NO_ENTRY && ids[ASTAR_BACKWARD] == NO_ENTRY;
    if (is_unseen) {
        add_values(passage, study, scene.now, NO_ENTRY);
    }
    struct sentence h = explain_node_h(passage->canvas->language, scene.now.run, study->cursor);
    if (h.text[0] != '\0' && !study->is_asking && (is_unseen || ids[ASTAR_FORWARD] != NO_ENTRY)) {
        passage_add(passage, 0, ROLE_TEXT, h.text);
    }
    add_history(passage, study);
    for (size_t i = 0; i < COUNT_OF(ids); i++) {
        add_parents(passage, scene.now, ids[i], picked != NO_ENTRY && ids[i] == picked);
    }
    scene_close(&scene);
}

void draw_inspect_panel(struct canvas *canvas, struct rect area, struct display *display) {
    const struct study *study = display->study;
    enum language language = canvas->language;
    const astar_map *map = study->problem.map;
    struct passage passage = {canvas, .width = area.width};
    if (!astar_map_is_passable(map, study->cursor)) {
        PASSAGE_SAY(&passage, ROLE_TEXT, MSG_INSPECT_WALL, NO_FILLS);
    } else if (study->cursor == study->secret) {
        PASSAGE_SAY(&passage, ROLE_TEXT, MSG_INSPECT_SECRET, NO_FILLS);
    } else {
        add_node(&passage, study);
    }
    struct sentence title =
        SAY(language, MSG_INSPECT_TITLE, {"node", node_name(map, study->cursor).text},
            {"run", study_run_name(study, study->focus, language).text});
    draw_text_panel(display, area, title.text, &passage);
}
