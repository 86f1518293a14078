#include "draw/family.h"

#include "search/cost.h"
#include "teach/describe.h"
#include "teach/words.h"

#include <stdio.h>

struct viewer {
    const struct scene *scene;
    enum language language;
    bool is_roomy;
};

static void write_values(const struct viewer *viewer, struct astar_values entry,
                         struct relative *member) {
    const struct scene *scene = viewer->scene;
    const struct astar_options *options = &scene->setup->options;
    const char *space = viewer->is_roomy ? " " : "";
    const char *name =
        message_text(viewer->language, algorithm_words(options->algorithm)->entries->value);
    astar_cost value = entry.f;
    if (scene->overlay == OVERLAY_G || scene->overlay == OVERLAY_H) {
        name = scene->overlay == OVERLAY_G ? "g" : "h";
        value = scene->overlay == OVERLAY_G ? entry.g : entry.h;
    } else if (scene_f_is_sum(scene, entry)) {
        snprintf(member->words, sizeof member->words, "%.16s%s+%s%.16s%s=%s%.16s",
                 scene_number(scene, entry.node, entry.g).text, space, space,
                 scene_number(scene, entry.node, cost_weighted(entry.h, options->weight)).text,
                 space, space, scene_number(scene, entry.node, entry.f).text);
        return;
    }
    if (scene->overlay != OVERLAY_H || scene_has_h(scene)) {
        snprintf(member->words, sizeof member->words, "%.20s%s=%s%.16s", name, space, space,
                 scene_number(scene, entry.node, value).text);
    }
}

astar_node family_target(const struct scene *scene) {
    return scene->now.run != NULL ? snapshot_target(scene->now) : scene->setup->goals[0];
}

static struct relative relative_of(const struct scene *scene, astar_node node, astar_node from) {
    struct relative member = {node, board_of(scene->map, node), .words = ""};
    if (from != ASTAR_NO_NODE) {
        member.slide = slide_between(scene->map, from, node, family_target(scene));
    }
    return member;
}

static struct relative as_it_stands(const struct viewer *viewer, astar_node node, astar_node from,
                                    entry_id id) {
    struct relative member = relative_of(viewer->scene, node, from);
    if (id != NO_ENTRY) {
        write_values(viewer, run_values(viewer->scene->now.run, id), &member);
    }
    return member;
}

static void add_offers(const struct viewer *viewer, struct family *family) {
    struct run_event offers[MOST_SLIDES];
    family->count = offers_of_step(viewer->scene->now, offers);
    for (size_t i = 0; i < family->count; i++) {
        struct relative *child = &family->children[i];
        *child = relative_of(viewer->scene, offers[i].values.node, family->parent.node);
        child->is_new = astar_opens(offers[i].outcome);
        if (child->is_new) {
            write_values(viewer, offers[i].values, child);
        } else {
            unicode_copy(child->words, sizeof child->words,
                         describe_outcome(viewer->language, offers[i].outcome));
        }
    }
}

static void add_neighbors(const struct viewer *viewer, struct family *family) {
    struct snapshot now = viewer->scene->now;
    struct astar_neighbors neighbors;
    astar_space_neighbors(run_space(now.run), family->parent.node, &neighbors);
    for (; family->count < neighbors.count; family->count++) {
        astar_node node = neighbors.moves[family->count].to;
        family->children[family->count] =
            as_it_stands(viewer, node, family->parent.node, snapshot_entry_for(now, node));
    }
}

static astar_node before_on_path(const struct scene *scene, astar_node node) {
    for (size_t i = 1; i < scene->path.count; i++) {
        if (scene->path.items[i] == node) {
            return scene->path.items[i - 1];
        }
    }
    return ASTAR_NO_NODE;
}

struct family family_of(const struct scene *scene, enum language language, bool is_roomy) {
    struct viewer viewer = {scene, language, is_roomy};
    struct snapshot now = scene->now;
    struct family family = {board_of(scene->map, family_target(scene)),
                            relative_of(scene, scene->setup->start, ASTAR_NO_NODE),
                            .title = MSG_LEGEND_START};
    if (now.run == NULL) {
        return family;
    }
    if (scene->cursor != ASTAR_NO_NODE) {
        entry_id id = scene->cursor_entry != NO_ENTRY ? scene->cursor_entry
                                                      : snapshot_entry_for(now, scene->cursor);
        family.parent = as_it_stands(
            &viewer, scene->cursor,
            scene->is_walking ? before_on_path(scene, scene->cursor) : ASTAR_NO_NODE, id);
        family.title = scene->is_walking ? MSG_LEGEND_WALKER : MSG_LEGEND_CURSOR;
        family.title = scene->cursor == scene->setup->start ? MSG_LEGEND_START : family.title;
        if (!scene->is_walking && scene->cursor != scene->secret) {
            add_neighbors(&viewer, &family);
        }
    } else if (now.at == 0) {
        family.parent = as_it_stands(&viewer, scene->setup->start, ASTAR_NO_NODE, 0);
    } else {
        entry_id taken = run_entry_taken_at(now.run, snapshot_step(now));
        family.parent = as_it_stands(&viewer, run_node(now.run, taken), ASTAR_NO_NODE, taken);
        family.title = MSG_LEGEND_CURRENT;
        add_offers(&viewer, &family);
    }
    family.shows_shares = scene_has_h(scene) && family.parent.node != scene->secret &&
                          tiles_can_be_counted(scene->setup->options.heuristic);
    return family;
}

enum role family_tile_role(const struct family *family, const struct relative *member, int cell) {
    int tile = member->board.tiles[cell];
    if (tile == BLANK_TILE || tile == member->slide.tile) {
        return tile == BLANK_TILE ? ROLE_TEXT : ROLE_TILE_MOVED;
    }
    return family->goal.tiles[cell] == tile ? ROLE_TILE_HOME : ROLE_TILE;
}
