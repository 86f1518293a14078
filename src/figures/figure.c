#include "figures/figure.h"

#include "base/memory.h"
#include "figures/panel.h"
#include "teach/describe.h"
#include "teach/distance_table.h"

enum {
    MARGIN = 16,
    GUTTER = 28,
    NARROWEST_PANEL = 300,
    NARROWEST_FIGURE = 520,
    LISTING_WIDTH = 280,
    LISTING_NUMBER = 54, /* the width of a column of numbers */
    LISTING_LINE = 21,
    /* Words around the pictures grow with a figure wider than this, to stay legible on a slide. */
    USUAL_WIDTH = 900
};

struct page {
    struct vector panel; /* the room for a picture, with its open set if that is listed */
    double listing_width;
    size_t columns;
    double width;
    double zoom;
};

const struct panel_kind *panel_kind_of(const astar_map *map) {
    static const struct panel_kind *const kinds[] = {
        [ASTAR_GRID] = &grid_panel_kind,
        [ASTAR_GRAPH] = &graph_panel_kind,
        [ASTAR_PUZZLE] = &puzzle_panel_kind,
    };
    return kinds[astar_map_kind(map)];
}

static const struct panel_kind *kind_planned(const struct figure_plan *plan) {
    return plan->request.shows_tree ? &tree_panel_kind : panel_kind_of(plan->map);
}

bool figure_can_show(const astar_map *map, struct diagnostic *error) {
    return panel_kind_of(map)->can_show == NULL || panel_kind_of(map)->can_show(map, error);
}

bool panel_can_label(const astar_map *map) {
    return panel_kind_of(map)->can_label == NULL || panel_kind_of(map)->can_label(map);
}

struct figure_plan figure_plan_new(const struct figure_request *request) {
    struct figure_plan plan = {.request = *request, .map = run_map(request->race->runs[0])};
    kind_planned(&plan)->plan(&plan);
    return plan;
}

void figure_plan_free(struct figure_plan *plan) {
    chart_free(&plan->chart);
}

static struct page page_for(const struct figure_plan *plan) {
    size_t count = plan->request.race->count;
    struct page page = {.columns = count == LINEUP_MAX ? 2 : count};
    if (plan->picture.x > 2.5 * plan->picture.y) {
        page.columns = 1;
    }
    page.panel = plan->picture;
    page.panel.x = larger(page.panel.x, page.columns == 1 ? NARROWEST_FIGURE : NARROWEST_PANEL);
    page.zoom =
        sqrt(larger(1, ((double)page.columns * (page.panel.x + GUTTER) - GUTTER) / USUAL_WIDTH));
    if (plan->request.lists_open) {
        page.listing_width = LISTING_WIDTH * page.zoom;
        page.panel.x += MARGIN + page.listing_width;
        page.panel.y = larger(page.panel.y, (LISTING_ROWS + 3) * LISTING_LINE * page.zoom);
    }
    page.width = (double)page.columns * (page.panel.x + GUTTER) - GUTTER;
    return page;
}

static enum message outcome_message(struct snapshot now, const struct optimum *optimum) {
    static const enum message outcomes[] = {[RUN_SEARCHING] = MSG_FIGURE_SEARCHING,
                                            [RUN_FOUND] = MSG_FIGURE_FOUND,
                                            [RUN_NO_PATH] = MSG_FIGURE_NO_PATH,
                                            [RUN_CUTOFF] = MSG_FIGURE_CUT_OFF,
                                            [RUN_DONE] = MSG_FIGURE_DONE};
    enum run_status status = snapshot_status(now);
    if (status == RUN_FOUND && optimum->is_known) {
        return run_cost(now.run) == optimum->cost ? MSG_FIGURE_CHEAPEST : MSG_FIGURE_COSTLY;
    }
    return status < COUNT_OF(outcomes) && outcomes[status] != MSG_NONE ? outcomes[status]
                                                                       : MSG_FIGURE_STOPPED;
}

struct snapshot figure_moment(const struct figure_request *request, size_t index, size_t step) {
    struct snapshot now = snapshot_of_step(request->race->runs[index], step);
    now.at -= now.at > 0 && run_event_at(now.run, now.at).kind == ASTAR_DEEPEN;
    return now;
}

struct sentence figure_run_name(const struct figure_request *request, size_t index) {
    const struct setup *setup = run_setup(request->race->runs[index]);
    return SAY(request->language, MSG_FIGURE_RUN,
               {"run", describe_run(request->language, setup, &request->lineup->runs[index]).text},
               {"formula", describe_formula(request->language, &setup->options).text});
}

struct sentence figure_run_progress(const struct figure_request *request, size_t index,
                                    size_t step) {
    struct snapshot now = figure_moment(request, index, step);
    const struct optimum *optimum = race_optimum(request->race, index);
    int decimals = number_decimals_for_pair(run_cost(now.run), optimum->cost);
    enum message routes = distance_words(&run_setup(now.run)->options).brief;
    struct sentence progress = SAY(request->language, outcome_message(now, optimum),
                                   {"expanded", number_count(snapshot_counters(now).expanded).text},
                                   {"open", number_count(snapshot_counters(now).open).text},
                                   {"cost", number_cost(run_cost(now.run), decimals).text},
                                   {"best", number_cost(optimum->cost, decimals).text},
                                   {"routes", message_text(request->language, routes)});
    const struct sentence remarks[] = {describe_bound(request->language, now),
                                       step_work_text(now, request->language)};
    for (size_t i = 0; i < COUNT_OF(remarks); i++) {
        enum message separator = remarks[i].text[0] != '\0' ? MSG_LIST_SEPARATOR : MSG_NONE;
        sentence_add(&progress, message_text(request->language, separator));
        sentence_add(&progress, remarks[i].text);
    }
    return progress;
}

struct sentence figure_step_name(const struct figure_request *request, size_t step) {
    return SAY(request->language, MSG_FIGURE_STEP, {"step", number_count(step).text},
               {"last", number_count(race_reach(request->race)).text});
}

/* Two lines above a picture. Moves the figure's origin below them. */
static void draw_caption(struct figure *figure, const struct figure_request *request,
                         const struct page *page, size_t index, size_t step) {
    figure_fit_text(figure, (struct vector){0, 12 * page->zoom},
                    (struct font){18 * page->zoom, COLOR_INK, ALIGN_LEFT, true}, page->panel.x,
                    figure_run_name(request, index).text);
    figure_fit_text(figure, (struct vector){0, 35 * page->zoom},
                    (struct font){15 * page->zoom, COLOR_INK, ALIGN_LEFT, false}, page->panel.x,
                    figure_run_progress(request, index, step).text);
    figure->origin.y += 52 * page->zoom;
}

struct listing listing_of(struct snapshot now, enum set_name name, enum language language) {
    struct set_table set = set_table_of(now, name);
    struct entry_ids ids = {0};
    set_table_list(&set, LISTING_ROWS, &ids);
    struct listing listing = {
        .title = set_table_heading(&set, language),
        .columns = 1 + set.columns.count,
        .rest = SAY(language, set.total > ids.count ? MSG_LISTING_REST : MSG_NONE,
                    {"count", number_count(set.total - ids.count).text}),
    };
    texts_add(&listing.cells, message_text(language, set.names));
    for (size_t column = 0; column < set.columns.count; column++) {
        texts_add(&listing.cells, set_column_name(language, set.columns.items[column]));
    }
    int decimals = set_decimals(now.run, ids.items, ids.count);
    for (size_t i = 0; i < ids.count; i++) {
        struct astar_values entry = run_values(now.run, ids.items[i]);
        texts_add(&listing.cells, set_table_name(&set, ids.items[i], language).text);
        for (size_t column = 0; column < set.columns.count; column++) {
            texts_add(&listing.cells, set_cell(set.columns.items[column], entry, decimals).text);
        }
    }
    ARRAY_FREE(&ids);
    return listing;
}

/* At the right of the panel whose corner is the figure's origin. Frees the listing. */
static void draw_listing(struct figure *figure, const struct page *page, struct listing listing) {
    const double line = LISTING_LINE * page->zoom;
    const double number_width = LISTING_NUMBER * page->zoom;
    const size_t columns = listing.columns;
    struct font font = {15 * page->zoom, COLOR_INK, ALIGN_LEFT, true};
    struct vector at = {page->panel.x - page->listing_width, line / 2};
    figure_fit_text(figure, at, font, page->listing_width, listing.title.text);
    struct vector rule[] = {{at.x, 2 * line}, {page->panel.x, 2 * line}};
    figure_add(figure, SHAPE_LINE, rule, 2, (struct paint){NO_COLOR, COLOR_FAINT_INK, 1, false});
    font.is_bold = false;
    for (size_t i = 0; i < listing.cells.count; i++) {
        bool is_name = i % columns == 0;
        double right = page->panel.x - (double)(columns - 1 - i % columns) * number_width;
        at.y += is_name ? line : 0;
        font.align = is_name ? ALIGN_LEFT : ALIGN_RIGHT;
        figure_fit_text(figure, (struct vector){is_name ? at.x : right, at.y}, font,
                        is_name ? right - at.x : 0.9 * number_width, listing.cells.items[i]);
    }
    font = (struct font){font.size, COLOR_FAINT_INK, ALIGN_LEFT, false};
    figure_add_text(figure, (struct vector){at.x, at.y + line}, font, listing.rest.text);
    texts_free(&listing.cells);
}

/* At the figure's origin, which it may move. */
static void draw_picture(struct figure *figure, const struct figure_plan *plan, size_t index,
                         size_t step) {
    const struct figure_request *request = &plan->request;
    struct figure_panel panel = panel_open(request, figure_moment(request, index, step));
    kind_planned(plan)->draw(figure, plan, &panel);
    scene_close(&panel.scene);
}

/* Draws at the figure's origin, and moves that to the panel's foot. */
static void draw_panel(struct figure *figure, const struct figure_plan *plan,
                       const struct page *page, size_t index, size_t step) {
    const struct figure_request *request = &plan->request;
    if (!request->is_bare) {
        draw_caption(figure, request, page, index, step);
    }
    if (request->lists_open) {
        struct snapshot now = figure_moment(request, index, step);
        draw_listing(figure, page, listing_of(now, OPEN_SET, request->language));
    }
    struct vector foot = {MARGIN, figure->origin.y + page->panel.y + MARGIN / 2.0};
    figure->origin.x += (page->panel.x - page->listing_width - plan->picture.x) / 2;
    draw_picture(figure, plan, index, step);
    figure->origin = foot;
}

/* At the figure's origin. Returns its height. */
static double draw_legend(struct figure *figure, const struct figure_plan *plan, double width,
                          double zoom) {
    struct figure_legend legend = legend_open(figure, &plan->request, width, zoom);
    kind_planned(plan)->draw_legend(&legend, plan);
    return legend.height;
}

static void draw_title(struct figure *figure, const struct figure_request *request,
                       const struct page *page, size_t step) {
    const double room_for_step = 200 * page->zoom;
    double middle = 14 * page->zoom;
    figure_fit_text(figure, (struct vector){0, middle},
                    (struct font){24 * page->zoom, COLOR_INK, ALIGN_LEFT, true},
                    page->width - room_for_step, request->title);
    figure_fit_text(figure, (struct vector){page->width, middle},
                    (struct font){16 * page->zoom, COLOR_FAINT_INK, ALIGN_RIGHT, false},
                    room_for_step, figure_step_name(request, step).text);
    figure->origin.y += 40 * page->zoom;
}

struct figure figure_draw(const struct figure_plan *plan, size_t step) {
    const struct figure_request *request = &plan->request;
    struct page page = page_for(plan);
    struct figure figure = {.origin = {MARGIN, request->is_bare ? 0 : MARGIN}};
    figure.description = memory_copy_text(request->title);
    if (!request->is_bare) {
        draw_title(&figure, request, &page, step);
    }
    double top = figure.origin.y;
    for (size_t i = 0; i < request->race->count; i++) {
        size_t column = i % page.columns;
        top = column == 0 ? figure.origin.y : top;
        figure.origin = (struct vector){MARGIN + (double)column * (page.panel.x + GUTTER), top};
        draw_panel(&figure, plan, &page, i, step);
    }
    double bottom = figure.origin.y + draw_legend(&figure, plan, page.width, page.zoom);
    figure.size = (struct vector){page.width + 2 * MARGIN, bottom + (request->is_bare ? 0 : 8)};
    return figure;
}

struct figure figure_draw_picture(const struct figure_plan *plan, size_t index, size_t step) {
    struct figure figure = {.size = plan->picture,
                            .focus.x = plan->picture.x / 2,
                            .description = memory_copy_text(plan->request.title)};
    draw_picture(&figure, plan, index, step);
    return figure;
}

struct figure figure_draw_legend(const struct figure_plan *plan, double width) {
    const double room_for_outlines = 2;
    struct figure figure = {.origin.x = room_for_outlines};
    figure.description = memory_copy_text(message_text(plan->request.language, MSG_PAGE_LEGEND));
    figure.size = (struct vector){width, draw_legend(&figure, plan, width - room_for_outlines, 1)};
    return figure;
}
