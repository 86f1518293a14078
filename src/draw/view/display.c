/* From a study to the pictures of its runs. */
#include "base/minmax.h"
#include "draw/view/views.h"

#include <string.h>

enum {
    WIDTH_FOR_BOTH = 140, /* a map and a tree */
    HEIGHT_FOR_BOTH = 34
};

void display_free(struct display *display) {
    graph_picture_free(display->graph);
    display->graph = NULL;
    for (size_t i = 0; i < LINEUP_MAX; i++) {
        tree_picture_free(&display->trees[i]);
        heap_free(&display->heaps[i].heap);
        heap_free(&display->heaps[i].earlier);
        display->heaps[i].began = 0;
    }
}

static void renew_pictures(struct display *display) {
    const struct study *study = display->study;
    if (display->restarts != study->restarts) {
        display_free(display);
        display->graph = graph_picture_new(study->problem.map, &study->problem.setup, &study->race);
        display->restarts = study->restarts;
    }
}

entry_id display_entry_toward(struct display *display, enum astar_direction way) {
    size_t focus = display->study->focus;
    struct scene scene = pane_open(NULL, display, focus).scene;
    entry_id id = tree_picture_toward(&display->trees[focus], scene.now, tree_focus(&scene), way);
    scene_close(&scene);
    return id;
}

astar_node display_toward(struct display *display, astar_node node, enum astar_direction way,
                          int stride) {
    renew_pictures(display);
    const astar_map *map = display->study->problem.map;
    int dx = (way == ASTAR_E) - (way == ASTAR_W);
    int dy = (way == ASTAR_S) - (way == ASTAR_N);
    return map_style(map)->toward(
        (struct hop){map, display->graph, display->framing.view, node, dx, dy, max_int(stride, 1)});
}

/* From the start's f to the f of the last node taken, whichever way round those are. */
static void set_bands(struct scene *scene) {
    const struct run *run = scene->now.run;
    struct snapshot end = snapshot_of_step(run, SIZE_MAX);
    astar_cost first = snapshot_inspect(snapshot_of_step(run, 0), scene->setup->start).f;
    astar_cost last = end.at == 0 ? first : snapshot_inspect(end, snapshot_current(end)).f;
    scene->lowest_band = first < last ? first : last;
    scene->highest_band = first < last ? last : first;
}

struct pane pane_open(struct canvas *canvas, struct display *display, size_t index) {
    const struct study *study = display->study;
    renew_pictures(display);
    struct scene scene = scene_open(study_snapshot(study, index));
    scene.overlay = study_overlay(study);
    scene.hides_h = !study_shows(study, PART_H);
    scene.marked = study->flagging == FLAG_MARKED ? study->marked : (struct nodes){0};
    scene.cursor = study->cursor;
    scene.cursor_edge = study->cursor_edge;
    scene.cursor_entry = index == study->focus ? study_cursor_entry(study) : NO_ENTRY;
    scene.secret = study->secret;
    scene.is_walking = study->is_walking;
    scene.walked_from = study->walked_from;
    if (scene.overlay == OVERLAY_CONTOURS) {
        set_bands(&scene);
    }
    /* A lit neighbor would look like a hint. */
    if (study->is_by_line && !study->is_asking) {
        scene.neighbor = beat_neighbor(scene.now.run, study->beat);
    }
    const struct audit *audit = audits_of(&study->audits, index);
    if (study->flagging == FLAG_OFFENDERS && scene_has_h(&scene)) {
        scene.audit = audit;
    }
    /* At the end of the one run on show, the others are taken at their ends too. */
    size_t step = study_step(study) == study_last_step(study) ? SIZE_MAX : study_step(study);
    for (size_t i = 0; study->flagging == FLAG_LONE && i < study->race.count; i++) {
        if (i != index) {
            scene.rivals[scene.rival_count++] = snapshot_of_step(study->race.runs[i], step);
        }
    }
    return (struct pane){canvas, display, study, index, scene};
}

/* Cuts the map's share off the tree's, which is none unless there is room for both. */
static struct rect room_beside_tree(struct rect *area) {
    if (area->width >= WIDTH_FOR_BOTH) {
        struct rect map = rect_cut_left(area, area->width * 2 / 5);
        rect_cut_left(area, GUTTER);
        return map;
    }
    return area->height >= HEIGHT_FOR_BOTH ? rect_cut_top(area, area->height * 2 / 5)
                                           : (struct rect){0};
}

void draw_map_panel(const struct pane *pane, struct rect area) {
    const struct study *study = pane->study;
    struct display *display = pane->display;
    bool shows_heap = study_shows_heap(study, pane->index);
    bool is_alone = !study->shows_tree && !shows_heap;
    struct rect map = is_alone ? area : room_beside_tree(&area);
    struct framing framing = {0};
    if (study->shows_tree) {
        framing = tree_picture_draw(&display->trees[pane->index], pane->canvas, area, &pane->scene,
                                    map.width > 0 ? 0 : study->zoom);
    } else if (shows_heap) {
        framing = draw_heap_panel(pane, area);
    }
    if (is_alone || map.width > 0) {
        bool shows_sums = framing.shows_sums;
        struct camera camera = {study->zoom, study_center(study, pane->index), display->graph};
        framing = map_style(pane->scene.map)->draw(pane->canvas, map, &pane->scene, camera);
        framing.shows_sums = study->shows_tree ? shows_sums : framing.shows_sums;
    }
    if (pane->index == study->focus) {
        display->framing = framing;
        display->map_area = map;
    }
}

void draw_study(struct canvas *canvas, struct rect area, struct display *display, bool explains) {
    memset(display->panels, 0, sizeof display->panels);
    memset(display->scroll, 0, sizeof display->scroll);
    explains =
        explains && !display->study->is_asking && study_shows(display->study, PART_EXPLANATION);
    if (display->study->view == VIEW_STEP) {
        draw_step_view(canvas, area, display, explains);
    } else {
        draw_compare_view(canvas, area, display, explains);
    }
}
