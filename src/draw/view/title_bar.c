/* The title bar, with the options that hold for every run on show, and the audit's verdict. */
#include "base/minmax.h"
#include "draw/view/views.h"
#include "teach/describe.h"

#include <string.h>

enum {
    LONGEST_TITLE = 48 /* past this, the options get the room */
};

/* Options that change results silently come first, and only when they are not at their defaults. */
static const struct {
    enum option option;
    bool is_always_shown;
} conventions[] = {
    {OPTION_MISTAKE, false},     {OPTION_COURSE, false},      {OPTION_REPEATS, false},
    {OPTION_DEPTH_LIMIT, false}, {OPTION_BEAM_WIDTH, true},   {OPTION_WEIGHT, false},
    {OPTION_UPDATE, false},      {OPTION_GOAL_TEST, false},   {OPTION_REOPEN, false},
    {OPTION_STEP_COSTS, false},  {OPTION_CUT_CORNERS, false}, {OPTION_MOVES, true},
    {OPTION_HEURISTIC, true},    {OPTION_TIES, true},         {OPTION_NEIGHBORS, false},
    {OPTION_MAX_STEPS, false},
};

/* Empty unless all the runs on show that it applies to have the same value. */
static struct sentence shared_value(enum language language, const struct study *study,
                                    enum option option) {
    struct sentence shared = {""};
    for (size_t i = 0; i < study->race.count; i++) {
        const struct setup *setup = run_setup(study->race.runs[i]);
        if (study_shows_run(study, i) && option_acts(option, study->problem.map, &setup->options)) {
            struct sentence value = option_value_shown(language, setup, study->problem.map, option);
            if (shared.text[0] != '\0' && strcmp(shared.text, value.text) != 0) {
                return (struct sentence){""};
            }
            shared = value;
        }
    }
    return shared;
}

/* An algorithm's own way with repeats and ties is its default. */
static bool is_at_default(const struct study *study, enum option option) {
    const astar_map *map = study->problem.map;
    struct buffer values = {0};
    struct buffer defaults = {0};
    for (size_t i = 0; i < study->race.count; i++) {
        const struct setup *setup = run_setup(study->race.runs[i]);
        if (!study_shows_run(study, i) || !option_acts(option, map, &setup->options)) {
            continue;
        }
        struct setup usual = setup_default();
        usual.options.algorithm = setup->options.algorithm;
        usual.options = astar_options_in_force(map, usual.options);
        option_write(setup, map, option, &values);
        option_write(&usual, map, option, &defaults);
    }
    bool is_same = strcmp(buffer_text(&values), buffer_text(&defaults)) == 0;
    ARRAY_FREE(&values);
    ARRAY_FREE(&defaults);
    return is_same;
}

static void add_item(struct sentence *all, const char *item) {
    sentence_add(all, item[0] != '\0' ? "  " : "");
    sentence_add(all, item);
}

/* An option that is not at its default may take up to `most` columns, at the title's expense. */
static struct sentence list_conventions(enum language language, const struct study *study, int room,
                                        int most) {
    struct sentence all = {""};
    if (!study_shows(study, PART_OPTIONS)) {
        return all;
    }
    if (study->view == VIEW_STEP) {
        const struct setup *setup = run_setup(study->race.runs[study->focus]);
        add_item(&all, describe_run(language, setup, NULL).text);
        if (takes_lowest_first(setup->options.algorithm) && study_shows(study, PART_F)) {
            add_item(&all, describe_formula(language, &setup->options).text);
        }
        add_item(&all, describe_bound(language, study_snapshot(study, study->focus)).text);
    }
    for (size_t i = 0; i < COUNT_OF(conventions); i++) {
        enum option option = conventions[i].option;
        if (!conventions[i].is_always_shown && is_at_default(study, option)) {
            continue;
        }
        struct sentence value = shared_value(language, study, option);
        enum message form = option == OPTION_HEURISTIC ? MSG_HEADER_HEURISTIC : MSG_HEADER_OPTION;
        struct sentence item = SAY(language, option == OPTION_MOVES ? MSG_HEADER_MOVES : form,
                                   {"name", option_label(language, option)}, {"value", value.text});
        if (value.text[0] != '\0' && unicode_width(all.text) + 2 + unicode_width(item.text) <=
                                         (conventions[i].is_always_shown ? room : most)) {
            add_item(&all, item.text);
        }
    }
    return all;
}

static void draw_verdict(struct canvas *canvas, struct rect *row, const struct study *study) {
    const struct audit *audit = study_worst_audit(study);
    if (audit == NULL || study->is_asking || !study_shows(study, PART_VERDICT)) {
        return;
    }
    /* Where the runs differ in h, a failing one is named. A pass is no promise once h is weighted.
     */
    enum message form =
        audit->consistent && study_is_weighted(study) ? MSG_HEADER_UNWEIGHTED : MSG_HEADER_VERDICT;
    struct sentence name = heuristic_shown(canvas->language, &audit->options);
    if (!audit->consistent && unicode_width(name.text) < row->width / 2 &&
        shared_value(canvas->language, study, OPTION_HEURISTIC).text[0] == '\0') {
        form = MSG_HEADER_NAMED_VERDICT;
    }
    struct sentence verdict =
        SAY(canvas->language, form,
            {"sign", canvas_glyph(canvas, audit->consistent ? GLYPH_YES : GLYPH_NO)},
            {"heuristic", name.text}, {"verdict", audit_verdict(canvas->language, audit)});
    draw_at_end(canvas, row, audit->consistent ? ROLE_BAR_GOOD : ROLE_BAR_BAD, verdict.text, 2);
}

void draw_title_bar(struct canvas *canvas, struct rect row, const struct study *study,
                    const char *title) {
    row = draw_bar(canvas, row);
    rect_cut_right(&row, 1);
    draw_verdict(canvas, &row, study);
    int room = row.width - min_int(unicode_width(title), LONGEST_TITLE);
    struct sentence options =
        list_conventions(canvas->language, study, room, max_int(room, row.width / 2));
    draw_at_end(canvas, &row, ROLE_BAR, options.text, 0);
    draw_word(canvas, &row, ROLE_BAR_STRONG, title);
}
