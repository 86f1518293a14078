#include "draw/scene.h"

#include "base/memory.h"
#include "base/minmax.h"
#include "draw/map_picture.h"
#include "search/cost.h"

/* The decimals are those that keep the head of the open set, and the current node, distinct. */
enum {
    NODES_COMPARED = 12,
    ANCESTORS_SEARCHED = 500
};

struct scene scene_without_search(const astar_map *map, const struct setup *setup) {
    return (struct scene){
        .map = map,
        .setup = setup,
        .current = ASTAR_NO_NODE,
        .next = NO_ENTRY,
        .decimals = DECIMALS_SHOWN,
        .cursor = ASTAR_NO_NODE,
        .cursor_edge = NO_EDGE,
        .cursor_entry = NO_ENTRY,
        .neighbor = ASTAR_NO_NODE,
        .secret = ASTAR_NO_NODE,
    };
}

int scene_decimals(const struct scene *scene, const entry_id *ids, size_t count) {
    astar_cost *values = memory_new(count, sizeof *values);
    for (size_t i = 0; i < count; i++) {
        values[i] = run_values(scene->now.run, ids[i]).f;
    }
    int decimals = number_decimals(values, count);
    free(values);
    return max_int(decimals, scene->decimals);
}

static void mark_scans(struct scene *scene) {
    struct astar_scan scans[ASTAR_DIRECTION_COUNT];
    scene->scanned = memory_new(astar_map_node_count(scene->map), sizeof *scene->scanned);
    size_t count = snapshot_scans(scene->now, scans, scene->scanned);
    for (size_t i = 0; i < count; i++) {
        if (scans[i].wall != ASTAR_NO_NODE) {
            scene->scanned[scans[i].wall] = SCAN_FORCING_WALL;
        }
    }
}

static bool is_on_path(const struct scene *scene, astar_node node) {
    return node < scene->node_count && scene->on_path[node] != 0;
}

static entry_id only_entry(const struct scene *scene, enum astar_side side, astar_node node) {
    return side == ASTAR_FORWARD ? snapshot_entry_for(scene->now, node) : NO_ENTRY;
}

/* Of a node's many entries, the path's own comes first. */
static entry_id entry_among_many(const struct scene *scene, enum astar_side side, astar_node node) {
    const struct run *run = scene->now.run;
    bool is_in_path = side == ASTAR_FORWARD && is_on_path(scene, node);
    entry_id id = is_in_path ? snapshot_current_entry(scene->now) : NO_ENTRY;
    for (int i = 0; i < ANCESTORS_SEARCHED && id != NO_ENTRY; i++, id = run_parent(run, id)) {
        if (run_node(run, id) == node) {
            return id;
        }
    }
    return only_entry(scene, side, node);
}

static entry_id entry_of_side(const struct scene *scene, enum astar_side side, astar_node node) {
    return snapshot_entry_on(scene->now, side, node);
}

const struct step_style *step_style(const struct run *run) {
    static const struct step_style styles[ASTAR_STEP_KIND_COUNT] = {
        [ASTAR_STEP_BEST_FIRST] = {.entry_on = only_entry},
        [ASTAR_STEP_TREE] = {.entry_on = entry_among_many},
        [ASTAR_STEP_TWO_SIDED] = {entry_of_side, .sides = {MSG_FORWARD_SET, MSG_BACKWARD_SET}},
        [ASTAR_STEP_JUMPING] = {only_entry, .mark = mark_scans, MSG_COLUMN_SCANNED,
                                MSG_PANE_SCANNED, snapshot_scanned},
    };
    return &styles[astar_step_kind_of(&run_setup(run)->options)];
}

struct sentence step_work_text(struct snapshot now, enum language language) {
    const struct step_style *style = step_style(now.run);
    return SAY(language, style->work_done,
               {"count", number_count(style->work != NULL ? style->work(now) : 0).text});
}

struct scene scene_open(struct snapshot now) {
    struct scene scene = scene_without_search(run_map(now.run), run_setup(now.run));
    scene.now = now;
    scene.current = snapshot_current(now);
    struct entry_ids head = {0};
    snapshot_open_entries(now, NODES_COMPARED - 1, &head);
    if (head.count > 0 && snapshot_status(now) == RUN_SEARCHING) {
        scene.next = head.items[0];
    }
    if (scene.current != ASTAR_NO_NODE) {
        ARRAY_PUSH(&head, snapshot_current_entry(now));
    }
    scene.decimals = scene_decimals(&scene, head.items, head.count);
    ARRAY_FREE(&head);
    scene.node_count = astar_map_node_count(scene.map);
    scene.on_path = memory_new(scene.node_count, sizeof *scene.on_path);
    scene.style = step_style(now.run);
    if (scene.style->mark != NULL) {
        scene.style->mark(&scene);
    }
    snapshot_joined_path(now, &scene.path);
    if (scene.path.count == 0 && snapshot_status(now) != RUN_NO_PATH &&
        snapshot_status(now) != RUN_DONE) {
        snapshot_path(now, scene.current, &scene.path);
    }
    for (size_t i = 0; i < scene.path.count; i++) {
        scene.on_path[scene.path.items[i]] = 1;
    }
    return scene;
}

void scene_close(struct scene *scene) {
    ARRAY_FREE(&scene->path);
    free(scene->on_path);
    free(scene->scanned);
    *scene = (struct scene){0};
}

/* On the path, a node shows the values of the entry that stands for it there. */
static struct astar_info node_info(const struct scene *scene, astar_node node) {
    const struct run *run = scene->now.run;
    struct astar_info info = snapshot_inspect(scene->now, node);
    if (!astar_is_tree_search(&scene->setup->options) || !is_on_path(scene, node)) {
        return info;
    }
    entry_id id = entry_among_many(scene, ASTAR_FORWARD, node);
    struct astar_values values = run_values(run, id);
    /* It has been expanded, though another entry for it may be open. */
    info.state = node == scene->current ? info.state : ASTAR_CLOSED;
    return (struct astar_info){info.state, values.g, values.h, values.f, run_parent_node(run, id)};
}

bool scene_is_flagged(const struct scene *scene, astar_node node) {
    for (size_t i = 0; i < scene->marked.count; i++) {
        if (scene->marked.items[i] == node) {
            return true;
        }
    }
    if (scene->audit != NULL) {
        return audit_is_offender(scene->audit, node);
    }
    for (size_t i = 0; i < scene->rival_count; i++) {
        if (snapshot_any_expanded(scene->rivals[i], node, 1)) {
            return false;
        }
    }
    return scene->rival_count > 0 && snapshot_any_expanded(scene->now, node, 1);
}

enum role scene_band(const struct scene *scene, astar_cost f) {
    astar_cost above = f > scene->lowest_band ? f - scene->lowest_band : 0;
    astar_cost band = above / ((scene->highest_band - scene->lowest_band) / BAND_COUNT + 1);
    return ROLE_BAND + (unsigned)(band < BAND_COUNT ? band : BAND_COUNT - 1);
}

static enum role set_role(bool is_backward, bool is_open) {
    if (is_backward) {
        return is_open ? ROLE_OPEN_BACKWARD : ROLE_CLOSED_BACKWARD;
    }
    return is_open ? ROLE_OPEN : ROLE_CLOSED;
}

enum role scene_set_role(const struct scene *scene, entry_id id, bool is_open) {
    return set_role(run_side(scene->now.run, id) == ASTAR_BACKWARD, is_open);
}

static enum role state_of(const struct scene *scene, astar_node node, enum astar_state state) {
    if (node == scene->current && scene->path.count > 0) {
        entry_id id = snapshot_current_entry(scene->now);
        return snapshot_entry_state(scene->now, id) == ENTRY_CUT_OFF ? ROLE_CUT_OFF : ROLE_CURRENT;
    }
    if (state == ASTAR_UNSEEN) {
        static const enum role by_scan[] = {ROLE_UNSEEN_NODE, [SCAN_PASSED] = ROLE_SCANNED,
                                            [SCAN_FORCING_WALL] = ROLE_FORCING_WALL};
        return by_scan[scene->scanned != NULL ? scene->scanned[node] : 0];
    }
    if (state == ASTAR_TAKEN && astar_cuts_off(&scene->setup->options)) {
        return ROLE_CUT_OFF;
    }
    bool is_backward = scene->style->entry_on(scene, ASTAR_BACKWARD, node) != NO_ENTRY;
    if (is_backward && scene->style->entry_on(scene, ASTAR_FORWARD, node) != NO_ENTRY) {
        return ROLE_MET;
    }
    return set_role(is_backward, state == ASTAR_OPEN);
}

struct look scene_look(const struct scene *scene, astar_node node) {
    struct look look = {
        .is_on_path = is_on_path(scene, node),
        .is_start = node == scene->setup->start,
        .info = {ASTAR_UNSEEN, ASTAR_INFINITY, 0, ASTAR_INFINITY, ASTAR_NO_NODE},
    };
    if (scene->now.run != NULL) {
        look.is_goal = run_is_goal(scene->now.run, node);
        look.info = node_info(scene, node);
    } else {
        look.is_goal = setup_is_goal(scene->setup, node);
        const struct map_style *style = map_style(scene->map);
        look.info.h = style->written_h != NULL ? style->written_h(scene->map, node) : 0;
    }
    look.role = look.state = state_of(scene, node, look.info.state);
    if (scene->overlay == OVERLAY_CONTOURS && look.info.state != ASTAR_UNSEEN &&
        node != scene->secret) {
        look.role = scene_band(scene, look.info.f);
    }
    /* Once it is seen, its state matters more, and a sign says what it is. */
    if ((look.is_start || look.is_goal) && look.info.state == ASTAR_UNSEEN) {
        look.role = look.is_goal ? ROLE_GOAL : ROLE_START;
    }
    if (scene_is_flagged(scene, node)) {
        look.role = look.state = ROLE_FLAGGED;
    }
    if (node == scene->cursor || node == scene->neighbor) {
        look.role = ROLE_CURSOR;
    }
    return look;
}

struct look scene_entry_look(const struct scene *scene, entry_id id, bool is_on_path) {
    static const enum role roles[] = {
        [ENTRY_REPLACED] = ROLE_REPLACED, [ENTRY_EXPANDED] = ROLE_CLOSED,
        [ENTRY_GOAL] = ROLE_CURRENT,      [ENTRY_STALE] = ROLE_STALE,
        [ENTRY_CUT_OFF] = ROLE_CUT_OFF,   [ENTRY_TAKEN] = ROLE_CURRENT,
        [ENTRY_OPEN] = ROLE_OPEN};
    enum role state = roles[snapshot_entry_state(scene->now, id)];
    if (is_on_path && id == snapshot_current_entry(scene->now) && state != ROLE_STALE &&
        state != ROLE_CUT_OFF) {
        state = ROLE_CURRENT;
    } else if (state == ROLE_OPEN || state == ROLE_CLOSED) {
        state = scene_set_role(scene, id, state == ROLE_OPEN);
    }
    state = scene_is_flagged(scene, run_node(scene->now.run, id)) ? ROLE_FLAGGED : state;
    return (struct look){state, scene_is_at_cursor(scene, id) ? ROLE_CURSOR : state,
                         .is_on_path = is_on_path};
}

bool scene_is_at_cursor(const struct scene *scene, entry_id id) {
    return scene->cursor_entry != NO_ENTRY ? id == scene->cursor_entry
                                           : run_node(scene->now.run, id) == scene->cursor;
}

struct number look_marks(const struct look *look) {
    bool has_star = look->is_on_path && look->state != ROLE_CURRENT;
    return (struct number){{role_mark(look->state), (char)(has_star ? '*' : ' ')}};
}

static bool is_parent_of(const struct scene *scene, astar_node parent, astar_node node) {
    for (enum astar_side side = ASTAR_FORWARD; side <= ASTAR_BACKWARD; side++) {
        entry_id id = scene->style->entry_on(scene, side, node);
        if (id != NO_ENTRY && run_parent_node(scene->now.run, id) == parent) {
            return true;
        }
    }
    return false;
}

enum role scene_edge_role(const struct scene *scene, astar_node a, astar_node b) {
    if (scene->now.run == NULL) {
        return ROLE_EDGE;
    }
    if ((a == scene->current && b == scene->neighbor) ||
        (b == scene->current && a == scene->neighbor)) {
        return ROLE_EDGE_FOCUS;
    }
    if (!is_parent_of(scene, b, a) && !is_parent_of(scene, a, b)) {
        return ROLE_EDGE;
    }
    /* With no goal, the whole tree is the answer. */
    bool is_answer =
        snapshot_status(scene->now) == RUN_DONE || (is_on_path(scene, a) && is_on_path(scene, b));
    return is_answer ? ROLE_EDGE_PATH : ROLE_EDGE_TREE;
}

struct number scene_number(const struct scene *scene, astar_node node, astar_cost value) {
    return node == scene->secret ? (struct number){"?"} : number_cost(value, scene->decimals);
}

bool is_plain_sum(const struct astar_options *options) {
    return astar_formula_of(options->algorithm) == ASTAR_F_SUM && options->weight == ASTAR_UNIT;
}

bool scene_f_is_sum(const struct scene *scene, struct astar_values entry) {
    const struct astar_options *options = &scene->setup->options;
    return astar_formula_of(options->algorithm) == ASTAR_F_SUM &&
           entry.f == cost_add(entry.g, cost_weighted(entry.h, options->weight));
}

bool look_is_sum(const struct scene *scene, const struct look *look) {
    struct astar_values values = {.g = look->info.g, .h = look->info.h, .f = look->info.f};
    return look->info.state != ASTAR_UNSEEN && scene_f_is_sum(scene, values);
}

bool scene_has_h(const struct scene *scene) {
    return !scene->hides_h && astar_uses_h(scene->setup->options.algorithm);
}

struct number scene_value(const struct scene *scene, astar_node node, const struct look *look) {
    struct number none = {""};
    if (scene->overlay == OVERLAY_H) {
        return scene_has_h(scene) ? scene_number(scene, node, look->info.h) : none;
    }
    if (look->info.state == ASTAR_UNSEEN) {
        return none;
    }
    if (scene->overlay == OVERLAY_ORDER) {
        size_t step = snapshot_expanded_at(scene->now, node);
        return step == 0 ? none : number_count(step);
    }
    return scene_number(scene, node, scene->overlay == OVERLAY_G ? look->info.g : look->info.f);
}

const char *scene_value_name(const struct scene *scene) {
    static const char *const by_overlay[OVERLAY_COUNT] = {
        [OVERLAY_G] = "g=", [OVERLAY_H] = "h=", [OVERLAY_ORDER] = "#"};
    static const char *const by_formula[] = {[ASTAR_F_SUM] = "f=",
                                             [ASTAR_F_G] = "g=",
                                             [ASTAR_F_H] = "h=",
                                             [ASTAR_F_DEPTH] = "d=",
                                             [ASTAR_F_HALFWAY] = "f="};
    return by_overlay[scene->overlay] != NULL
               ? by_overlay[scene->overlay]
               : by_formula[astar_formula_of(scene->setup->options.algorithm)];
}
