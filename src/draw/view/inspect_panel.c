/* All about the node under the cursor. */
#include "draw/view/views.h"
#include "teach/describe.h"
#include "teach/explain.h"

enum {
    MILESTONES_SHOWN = 40
};

static void add_values(struct passage *passage, enum language language, const struct study *study,
                       struct astar_info info) {
    static const enum message states[] = {MSG_INSPECT_UNSEEN, MSG_INSPECT_OPEN, MSG_INSPECT_TAKEN,
                                          MSG_INSPECT_CLOSED};
    const struct astar_options *options = &run_setup(study->race.runs[study->focus])->options;
    const struct audit *audit = audits_of(&study->audits, study->focus);
    astar_cost truth = audit != NULL ? audit->true_costs[study->cursor] : 0;
    int decimals = number_decimals((astar_cost[]){info.g, info.h, info.f, truth}, 4);
    PASSAGE_SAY(
        passage, ROLE_TEXT, language, states[info.state], {"g", number_cost(info.g, decimals).text},
        {"h", number_cost(info.h, decimals).text}, {"f", explain_f(options, info, decimals).text});
    if (audit == NULL || study->is_asking) {
        return;
    }
    PASSAGE_SAY(passage, ROLE_TEXT, language,
                truth == ASTAR_INFINITY ? MSG_INSPECT_CUT_OFF : MSG_INSPECT_TRUE_COST,
                {"cost", number_cost(truth, decimals).text});
    if (audit->offenders[study->cursor] && astar_uses_h(options->algorithm)) {
        passage_add(passage, 0, ROLE_BAD, audit_describe_node(language, audit, study->cursor).text);
    }
}

static void add_history(struct passage *passage, enum language language,
                        const struct study *study) {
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
        unicode_copy(text, sizeof texts[i],
                     SAY(language, kinds[milestone->kind],
                         {"step", number_count(milestone->step).text},
                         {"g", number_shown(milestone->g).text})
                         .text);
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
        passage_add(passage, 0, ROLE_DIM, message_text(language, MSG_HISTORY_NONE));
    }
    if (history.count > MILESTONES_SHOWN) {
        PASSAGE_SAY(passage, ROLE_DIM, language, MSG_HISTORY_MORE,
                    {"count", number_count(history.count - MILESTONES_SHOWN).text});
    }
    ARRAY_FREE(&history);
}

static void add_parents(struct passage *passage, enum language language, struct snapshot now,
                        astar_node node) {
    struct nodes path = {0};
    snapshot_path(now, node, &path);
    if (path.count > 1) {
        struct sentence names = describe_path(run_map(now.run), path.items, path.count);
        PASSAGE_SAY(passage, ROLE_TEXT, language, MSG_INSPECT_PARENTS, {"path", names.text});
    }
    ARRAY_FREE(&path);
}

void draw_inspect_panel(struct canvas *canvas, struct rect area, struct display *display) {
    const struct study *study = display->study;
    enum language language = canvas->language;
    const astar_map *map = study->problem.map;
    struct snapshot now = study_snapshot(study, study->focus);
    struct passage passage = {.width = area.width};
    if (!astar_map_is_passable(map, study->cursor)) {
        passage_add(&passage, 0, ROLE_TEXT, message_text(language, MSG_INSPECT_WALL));
    } else if (study->cursor == study->secret) {
        passage_add(&passage, 0, ROLE_TEXT, message_text(language, MSG_INSPECT_SECRET));
    } else {
        add_values(&passage, language, study, snapshot_inspect(now, study->cursor));
        add_history(&passage, language, study);
        add_parents(&passage, language, now, study->cursor);
    }
    struct sentence title =
        SAY(language, MSG_INSPECT_TITLE, {"node", node_name(map, study->cursor).text},
            {"run", study_run_name(study, study->focus, language).text});
    draw_text_panel(canvas, area, display, title.text, &passage);
}
