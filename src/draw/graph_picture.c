#include "draw/graph_picture.h"

#include "base/memory.h"
#include "base/minmax.h"
#include "draw/graph/compass.h"
#include "draw/graph/paint.h"

enum {
    VIEWS_KEPT = 16,
    MOST_NODES_WHOLE = 150,
    DEEPEST_ZOOM = 9,
    DEEPEST_EXCERPT_ZOOM = 2,
    /* Of a graph too large to draw whole. */
    MOST_NODES_AROUND = 16,
    CELLS_PER_NODE_AROUND = 70
};

struct view_key {
    int width;
    int height;
    enum glyph_set glyphs;
    astar_node center; /* ASTAR_NO_NODE for the whole graph */
    int zoom;          /* of an excerpt; the whole graph is magnified by placing it larger */
};

struct view {
    struct view_key key;
    struct placement *placement; /* NULL if the whole graph does not fit */
    uint64_t last_used;          /* 0 for an empty slot */
};

struct graph_picture {
    struct setup setup;
    struct subject subject;
    struct view views[VIEWS_KEPT];
    uint64_t uses;
    const struct placement *last_drawn;
};

struct graph_picture *graph_picture_new(const astar_map *map, const struct setup *setup) {
    struct graph_picture *picture = memory_new(1, sizeof *picture);
    picture->setup = *setup;
    picture->subject = (struct subject){.map = map, .setup = &picture->setup};
    return picture;
}

void graph_picture_free(struct graph_picture *picture) {
    if (picture == NULL) {
        return;
    }
    for (size_t i = 0; i < VIEWS_KEPT; i++) {
        placement_free(picture->views[i].placement);
    }
    subject_free(&picture->subject);
    free(picture);
}

static struct placement *place_whole(struct subject *subject, struct frame frame) {
    size_t count = astar_map_node_count(subject->map);
    if (count > MOST_NODES_WHOLE) {
        return NULL;
    }
    return placement_new(subject, excerpt_whole(subject), frame, EFFORT_THOROUGH);
}

/* Shows fewer and fewer nodes until they fit. One node always does. */
static struct placement *place_around(struct subject *subject, struct frame frame,
                                      struct view_key key) {
    int count = min_int(frame.width * frame.height / CELLS_PER_NODE_AROUND + 2, MOST_NODES_AROUND);
    count = max_int(2, count * 2 / (2 + key.zoom));
    struct placement *placement = NULL;
    while (placement == NULL) {
        struct excerpt excerpt = excerpt_around(subject, key.center, count);
        count = excerpt.count * 3 / 4;
        if (excerpt.bonds.count > 2 * (size_t)excerpt.count) {
            /* So dense a tangle would take long to place, and could not be read. */
            excerpt_free(&excerpt);
        } else {
            placement = placement_new(subject, excerpt, frame, EFFORT_QUICK);
        }
    }
    return placement;
}

static bool is_same_key(struct view_key a, struct view_key b) {
    return a.width == b.width && a.height == b.height && a.glyphs == b.glyphs &&
           a.center == b.center && a.zoom == b.zoom;
}

static const struct placement *placement_for(struct graph_picture *picture, struct view_key key) {
    struct view *oldest = &picture->views[0];
    for (struct view *view = oldest; view < picture->views + VIEWS_KEPT; view++) {
        if (view->last_used != 0 && is_same_key(view->key, key)) {
            view->last_used = ++picture->uses;
            return view->placement;
        }
        oldest = view->last_used < oldest->last_used ? view : oldest;
    }
    placement_free(oldest->placement);
    struct frame frame = {key.width, key.height, key.glyphs};
    *oldest = (struct view){key, NULL, ++picture->uses};
    oldest->placement = key.center == ASTAR_NO_NODE ? place_whole(&picture->subject, frame)
                                                    : place_around(&picture->subject, frame, key);
    return oldest->placement;
}

static struct view_key magnified(struct view_key key, int zoom) {
    key.width += key.width * zoom / 3;
    key.height += key.height * zoom / 3;
    return key;
}

/* Zooming in ends where there should be room for every detail. */
static int deepest_zoom(const struct placement *whole, struct view_key key) {
    int zoom = 0;
    while (zoom < DEEPEST_ZOOM && whole->cells_for_every_detail > 0) {
        struct view_key larger_key = magnified(key, ++zoom);
        if (larger_key.width * larger_key.height >= whole->cells_for_every_detail) {
            break;
        }
    }
    return zoom;
}

static astar_node center_of(const struct graph_picture *picture, struct camera camera) {
    size_t count = astar_map_node_count(picture->subject.map);
    if (camera.center < count) {
        return camera.center;
    }
    return picture->setup.start < count ? picture->setup.start : 0;
}

struct framing graph_picture_draw(struct graph_picture *picture, struct canvas *canvas,
                                  struct rect area, const struct scene *scene,
                                  struct camera camera) {
    size_t count = astar_map_node_count(picture->subject.map);
    struct framing framing = {.is_partial = count > 0, .cells_across = 1, .stride = 1};
    if (area.width <= 0 || area.height <= 0 || count == 0) {
        return framing;
    }
    astar_node center = center_of(picture, camera);
    struct view_key key = {area.width, area.height, canvas->glyphs, ASTAR_NO_NODE, 0};
    const struct placement *placement = placement_for(picture, key);
    if (placement != NULL) {
        framing.deepest_zoom = deepest_zoom(placement, key);
        int zoom = clamp_int(camera.zoom, 0, framing.deepest_zoom);
        const struct placement *closer = placement_for(picture, magnified(key, zoom));
        placement = closer != NULL ? closer : placement;
    } else {
        framing.deepest_zoom = DEEPEST_EXCERPT_ZOOM;
        key.center = center;
        key.zoom = clamp_int(camera.zoom, 0, DEEPEST_EXCERPT_ZOOM);
        placement = placement_for(picture, key);
    }
    picture->last_drawn = placement;
    framing.nodes_shown = paint_graph(placement, canvas, area, scene, center);
    framing.is_partial = framing.nodes_shown < count;
    framing.shows_values = placement->style.values != VALUES_NONE;
    framing.shows_sums = label_shows_sums(placement->style, scene);
    return framing;
}

astar_node graph_picture_toward(struct graph_picture *picture, astar_node node, int dx, int dy) {
    if (node >= astar_map_node_count(picture->subject.map) || (dx == 0 && dy == 0)) {
        return node;
    }
    return compass_toward(&picture->subject, picture->last_drawn, node, dx, dy);
}
