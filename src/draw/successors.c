#include "draw/successors.h"

#include "search/cost.h"
#include "teach/describe.h"
#include "teach/words.h"

#include <stdio.h>

struct wording {
    const struct scene *scene;
    enum language language;
    bool is_roomy;
};

static void write_values(const struct wording *wording, struct astar_values entry,
                         struct shown_board *shown) {
    const struct scene *scene = wording->scene;
    const struct astar_options *options = &scene->setup->options;
    const char *space = wording->is_roomy ? " " : "";
    const char *name =
        message_text(wording->language, algorithm_words(options->algorithm)->entries->value);
    enum astar_formula formula = astar_formula_of(options->algorithm);
    name = formula == ASTAR_F_G ? "g" : (formula == ASTAR_F_H ? "h" : name);
    astar_cost value = entry.f;
    if (scene->overlay == OVERLAY_G || scene->overlay == OVERLAY_H) {
        name = scene->overlay == OVERLAY_G ? "g" : "h";
        value = scene->overlay == OVERLAY_G ? entry.g : entry.h;
    } else if (scene_f_is_sum(scene, entry)) {
        snprintf(shown->words, sizeof shown->words, "%.16s%s+%s%.16s%s=%s%.16s",
                 scene_number(scene, entry.node, entry.g).text, space, space,
                 scene_number(scene, entry.node, cost_weighted(entry.h, options->weight)).text,
                 space, space, scene_number(scene, entry.node, entry.f).text);
        return;
    }
    if (scene->overlay != OVERLAY_H || scene_has_h(scene)) {
        snprintf(shown->words, sizeof shown->words, "%.20s%s=%s%.16s", name, space, space,
                 scene_number(scene, entry.node, value).text);
    }
}

astar_node family_target(const struct scene *scene) {
    if (scene->now.run != NULL) {
        return snapshot_target(scene->now);
    }
    return scene->setup->goal_count > 0 ? scene->setup->goals[0] : scene->setup->start;
}

enum message family_target_name(const struct scene *scene) {
    return setup_is_goal(scene->setup, family_target(scene)) ? MSG_LEGEND_GOAL : MSG_LEGEND_START;
}

/* `id` is the entry whose values it shows, or NO_ENTRY. */
static struct shown_board show(const struct wording *wording, astar_node node, astar_node from,
                               entry_id id) {
    const struct scene *scene = wording->scene;
    struct shown_board shown = {node, board_of(scene->map, node), .words = ""};
    if (from != ASTAR_NO_NODE) {
        shown.slide = slide_between(scene->map, from, node, family_target(scene));
    }
    if (id != NO_ENTRY) {
        write_values(wording, run_values(scene->now.run, id), &shown);
    }
    return shown;
}

static void add_offers(const struct wording *wording, struct successor_view *view) {
    struct run_event offers[MOST_SLIDES];
    view->count = offers_of_step(wording->scene->now, offers);
    for (size_t i = 0; i < view->count; i++) {
        struct shown_board *child = &view->children[i];
        *child = show(wording, offers[i].values.node, view->parent.node, NO_ENTRY);
        child->is_new = astar_opens(offers[i].outcome);
        if (child->is_new) {
            write_values(wording, offers[i].values, child);
        } else {
            unicode_copy(child->words, sizeof child->words,
                         describe_outcome(wording->language, offers[i].outcome));
        }
    }
}

static void add_neighbors(const struct wording *wording, struct successor_view *view) {
    struct snapshot now = wording->scene->now;
    struct astar_neighbors neighbors;
    astar_space_neighbors(run_space(now.run), view->parent.node, &neighbors);
    for (; view->count < neighbors.count; view->count++) {
        astar_node node = neighbors.moves[view->count].to;
        view->children[view->count] =
            show(wording, node, view->parent.node, snapshot_entry_for(now, node));
    }
}

struct successor_view successors_of(const struct scene *scene, enum language language,
                                    bool is_roomy) {
    struct wording wording = {scene, language, is_roomy};
    struct snapshot now = scene->now;
    struct successor_view view = {board_of(scene->map, family_target(scene)),
                                  show(&wording, scene->setup->start, ASTAR_NO_NODE, NO_ENTRY),
                                  .title = MSG_LEGEND_START};
    if (now.run == NULL) {
        return view;
    }
    if (scene->cursor != ASTAR_NO_NODE) {
        entry_id id = scene->cursor_entry != NO_ENTRY ? scene->cursor_entry
                                                      : snapshot_entry_for(now, scene->cursor);
        view.parent = show(&wording, scene->cursor,
                           scene->is_walking ? scene->walked_from : ASTAR_NO_NODE, id);
        view.title = scene->is_walking ? MSG_LEGEND_WALKER : MSG_LEGEND_CURSOR;
        view.title = scene->cursor == scene->setup->start && view.parent.slide.tile == 0
                         ? MSG_LEGEND_START
                         : view.title;
        if (!scene->is_walking && scene->cursor != scene->secret) {
            add_neighbors(&wording, &view);
        }
    } else if (now.at == 0) {
        view.parent = show(&wording, scene->setup->start, ASTAR_NO_NODE, 0);
    } else {
        entry_id taken = run_entry_taken_at(now.run, snapshot_step(now));
        view.parent = show(&wording, run_node(now.run, taken), ASTAR_NO_NODE, taken);
        view.title = MSG_LEGEND_CURRENT;
        add_offers(&wording, &view);
    }
    view.shows_shares = scene_has_h(scene) && view.parent.node != scene->secret &&
                        tiles_can_be_counted(scene->setup->options.heuristic);
    return view;
}

enum role tile_role(const struct successor_view *view, const struct shown_board *shown, int cell) {
    int tile = shown->board.tiles[cell];
    if (tile == BLANK_TILE || tile == shown->slide.tile) {
        return tile == BLANK_TILE ? ROLE_TEXT : ROLE_TILE_MOVED;
    }
    return view->goal.tiles[cell] == tile ? ROLE_TILE_HOME : ROLE_TILE;
}
