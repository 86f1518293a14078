/*
 * A placement is slow to make and depends on no step of the search, so the latest few are kept, by
 * pane size and camera. These caches are all that drawing changes.
 */
#include "draw/graph_picture.h"

#include "base/memory.h"
#include "base/minmax.h"
#include "draw/graph/placement.h"

#include <string.h>

enum {
    VIEWS_KEPT = 16,
    MOST_NODES_WHOLE = 150,
    DEEPEST_ZOOM = 9,
    DEEPEST_SUBGRAPH_ZOOM = 2,
    /* Of a graph too large to draw whole. */
    MOST_NODES_AROUND = 16,
    CELLS_PER_NODE_AROUND = 70
};

struct kept_view {
    struct graph_view key;
    struct placement *placement; /* NULL if the whole graph does not fit */
    uint64_t last_used;          /* 0 for an empty slot */
};

struct graph_picture {
    const astar_map *map;
    struct setup setup;
    struct setup runs[LINEUP_MAX];
    size_t run_count;
    struct point_graph whole; /* this and the widths are worked out when first needed */
    struct number_widths widths;
    struct kept_view views[VIEWS_KEPT];
    uint64_t uses;
};

struct graph_picture *graph_picture_new(const astar_map *map, const struct setup *setup,
                                        const struct race *race) {
    struct graph_picture *picture = memory_new(1, sizeof *picture);
    picture->setup = *setup;
    picture->map = map;
    picture->run_count = race == NULL ? 0 : race->count;
    for (size_t i = 0; i < picture->run_count; i++) {
        picture->runs[i] = *run_setup(race->runs[i]);
    }
    return picture;
}

void graph_picture_free(struct graph_picture *picture) {
    if (picture == NULL) {
        return;
    }
    for (size_t i = 0; i < VIEWS_KEPT; i++) {
        placement_free(picture->views[i].placement);
    }
    point_graph_free(&picture->whole);
    free(picture);
}

static const struct point_graph *whole_graph(struct graph_picture *picture) {
    if (picture->whole.first == NULL) {
        picture->whole = point_graph_of_map(picture->map, &picture->setup);
        for (size_t i = 0; i < picture->run_count && picture->whole.count <= MOST_NODES_WHOLE;
             i++) {
            number_widths_add_search(&picture->widths, picture->map, picture->runs[i]);
        }
    }
    return &picture->whole;
}

static struct placement *place_whole(struct graph_picture *picture, struct graph_frame frame) {
    size_t count = astar_map_node_count(picture->map);
    if (count > MOST_NODES_WHOLE) {
        return NULL;
    }
    struct subgraph subgraph =
        subgraph_new(picture->map, whole_graph(picture), ASTAR_NO_NODE, (int)count);
    return placement_new(subgraph, &picture->setup, frame, EFFORT_THOROUGH);
}

/* Shows fewer and fewer nodes until they fit. One node always does. */
static struct placement *place_around(struct graph_picture *picture, struct graph_view key) {
    int count =
        min_int(key.frame.width * key.frame.height / CELLS_PER_NODE_AROUND + 2, MOST_NODES_AROUND);
    count = max_int(2, count * 2 / (2 + key.zoom));
    struct placement *placement = NULL;
    while (placement == NULL) {
        struct subgraph subgraph =
            subgraph_new(picture->map, whole_graph(picture), key.center, count);
        count = subgraph.count * 3 / 4;
        if (subgraph.connections.count > 2 * (size_t)subgraph.count) {
            /* So dense a tangle would take long to place, and could not be read. */
            subgraph_free(&subgraph);
        } else {
            placement = placement_new(subgraph, &picture->setup, key.frame, EFFORT_QUICK);
        }
    }
    return placement;
}

static bool is_same_key(struct graph_view a, struct graph_view b) {
    return a.frame.width == b.frame.width && a.frame.height == b.frame.height &&
           a.frame.glyphs == b.frame.glyphs && a.frame.has_marks == b.frame.has_marks &&
           memcmp(&a.frame.numbers, &b.frame.numbers, sizeof a.frame.numbers) == 0 &&
           a.center == b.center && a.zoom == b.zoom;
}

static const struct placement *placement_for(struct graph_picture *picture, struct graph_view key) {
    struct kept_view *oldest = &picture->views[0];
    for (struct kept_view *view = oldest; view < picture->views + VIEWS_KEPT; view++) {
        if (view->last_used != 0 && is_same_key(view->key, key)) {
            view->last_used = ++picture->uses;
            return view->placement;
        }
        oldest = view->last_used < oldest->last_used ? view : oldest;
    }
    placement_free(oldest->placement);
    *oldest = (struct kept_view){key, NULL, ++picture->uses};
    oldest->placement =
        key.center == ASTAR_NO_NODE ? place_whole(picture, key.frame) : place_around(picture, key);
    return oldest->placement;
}

static struct graph_view magnified(struct graph_view key, int zoom) {
    key.frame.width += key.frame.width * zoom / 3;
    key.frame.height += key.frame.height * zoom / 3;
    return key;
}

/* Zooming in ends where there should be room for every detail. */
static int deepest_zoom(const struct placement *whole, struct graph_view key) {
    int zoom = 0;
    while (zoom < DEEPEST_ZOOM && whole->cells_for_every_detail > 0) {
        struct graph_frame frame = magnified(key, ++zoom).frame;
        if (frame.width * frame.height >= whole->cells_for_every_detail) {
            break;
        }
    }
    return zoom;
}

/* Room for what the runs were seen to need, and for any number in the scene that has outgrown it.
 */
static struct number_widths widths_for(struct graph_picture *picture, const struct scene *scene,
                                       astar_node center) {
    const struct point_graph *whole = whole_graph(picture);
    int count = whole->count <= MOST_NODES_WHOLE ? whole->count : MOST_NODES_AROUND;
    struct subgraph near =
        subgraph_new(picture->map, whole, count == whole->count ? ASTAR_NO_NODE : center, count);
    struct number_widths widths = picture->widths;
    for (int i = 0; i < near.count; i++) {
        number_widths_add_node(&widths, scene, near.members[i].node);
    }
    subgraph_free(&near);
    return widths;
}

struct framing graph_picture_draw(struct canvas *canvas, struct rect area,
                                  const struct scene *scene, struct camera camera) {
    struct graph_picture *picture = camera.graph;
    size_t count = astar_map_node_count(picture->map);
    struct framing framing = {.is_partial = count > 0};
    if (area.width <= 0 || area.height <= 0 || count == 0) {
        return framing;
    }
    astar_node start = picture->setup.start < count ? picture->setup.start : 0;
    astar_node center = camera.center < count ? camera.center : start;
    struct graph_frame frame = {area.width, area.height, canvas->glyphs, !canvas->hides_marks,
                                widths_for(picture, scene, center)};
    framing.view = (struct graph_view){frame, ASTAR_NO_NODE, 0};
    const struct placement *placement = placement_for(picture, framing.view);
    if (placement != NULL) {
        framing.deepest_zoom = deepest_zoom(placement, framing.view);
        struct graph_view closer =
            magnified(framing.view, clamp_int(camera.zoom, 0, framing.deepest_zoom));
        framing.view = placement_for(picture, closer) != NULL ? closer : framing.view;
    } else {
        framing.deepest_zoom = DEEPEST_SUBGRAPH_ZOOM;
        framing.view.center = center;
        framing.view.zoom = clamp_int(camera.zoom, 0, DEEPEST_SUBGRAPH_ZOOM);
    }
    placement = placement_for(picture, framing.view);
    framing.nodes_shown = render_placement(placement, canvas, area, scene, center);
    framing.is_partial = framing.nodes_shown < count;
    framing.shows_values = placement->style.numbers != NUMBERS_NONE;
    framing.shows_sums = node_label_shows_sums(placement->style, scene);
    return framing;
}

static astar_node toward_on_picture(const struct placement *drawn, int from,
                                    struct vector direction) {
    struct vector *at = memory_new((size_t)drawn->subgraph.count, sizeof *at);
    for (int i = 0; i < drawn->subgraph.count; i++) {
        struct rect box = drawn->labels[i].box;
        at[i] = (struct vector){box.x + box.width / 2.0, 2 * box.y + box.height};
    }
    int nearest = nearest_point_toward(at, drawn->subgraph.count, from, direction);
    free(at);
    return drawn->labels[nearest].node;
}

astar_node graph_picture_toward(struct hop hop) {
    size_t count = astar_map_node_count(hop.map);
    if (hop.from >= count) {
        return hop.from;
    }
    struct graph_view view = hop.view;
    bool is_valid = view.frame.width > 0 && (view.center == ASTAR_NO_NODE || view.center < count);
    const struct placement *drawn = is_valid ? placement_for(hop.graph, view) : NULL;
    struct vector direction = {hop.dx, hop.dy};
    int member = drawn == NULL ? NO_POINT : subgraph_find(&drawn->subgraph, hop.from);
    bool is_drawn_whole = member != NO_POINT && (size_t)drawn->subgraph.count == count;
    if (!is_drawn_whole && astar_heuristic_suits(hop.map, ASTAR_H_EUCLIDEAN)) {
        /* Every node has a position. */
        return (astar_node)nearest_point_toward(whole_graph(hop.graph)->at, (int)count,
                                                (int)hop.from, direction);
    }
    if (is_drawn_whole || (member != NO_POINT && hop.dx != 0)) {
        return toward_on_picture(drawn, member, direction);
    }
    astar_node next = hop.from + (astar_node)(hop.dy != 0 ? hop.dy : hop.dx);
    return next < count ? next : hop.from;
}
