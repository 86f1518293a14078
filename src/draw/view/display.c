/* From a study to the pictures of its runs. */
#include "base/minmax.h"
#include "draw/view/views.h"

#include <string.h>

static const struct map_picture *display_picture(struct display *display) {
    const struct study *study = display->study;
    if (display->restarts != study->restarts) {
        map_picture_free(&display->picture);
        display->picture = map_picture_new(study->problem.map, &study->problem.setup, &study->race);
        display->restarts = study->restarts;
    }
    return &display->picture;
}

astar_node display_toward(struct display *display, astar_node node, enum astar_direction way,
                          int stride) {
    const struct map_picture *picture = display_picture(display);
    int dx = (way == ASTAR_E) - (way == ASTAR_W);
    int dy = (way == ASTAR_S) - (way == ASTAR_N);
    return map_style(picture->map)
        ->toward(picture, &display->framing, node, dx, dy, max_int(stride, 1));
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

struct scene scene_of_run(const struct study *study, size_t index) {
    struct scene scene = scene_open(study_snapshot(study, index));
    scene.overlay = study_overlay(study);
    scene.hides_h = !study_shows(study, PART_H);
    scene.marked = study->flagging == FLAG_MARKED ? study->marked : (struct nodes){0};
    scene.cursor = study->cursor;
    scene.cursor_edge = study->cursor_edge;
    scene.secret = study->secret;
    set_bands(&scene);
    /* A lit neighbor would look like a hint. */
    if (study->is_by_line && !study->is_asking) {
        scene.neighbor = beat_neighbor(scene.now.run, study->beat);
    }
    const struct audit *audit = audits_of(&study->audits, index);
    if (study->flagging == FLAG_OFFENDERS && audit != NULL && scene_has_h(&scene)) {
        scene.offenders = audit->offenders;
    }
    /* At the end of the one run on show, the others are taken at their ends too. */
    size_t step = study_step(study) == study_last_step(study) ? SIZE_MAX : study_step(study);
    for (size_t i = 0; study->flagging == FLAG_LONE && i < study->race.count; i++) {
        if (i != index) {
            scene.rivals[scene.rival_count++] = snapshot_of_step(study->race.runs[i], step);
        }
    }
    return scene;
}

void draw_map_panel(struct canvas *canvas, struct rect area, struct display *display, size_t index,
                    const struct scene *scene) {
    struct camera camera = {display->study->zoom, study_center(display->study, index)};
    struct framing framing =
        map_style(scene->map)->draw(display_picture(display), canvas, area, scene, camera);
    if (index == display->study->focus) {
        display->framing = framing;
        display->map_area = area;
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
