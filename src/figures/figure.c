#include "figures/figure.h"

#include "base/memory.h"
#include "figures/panel.h"
#include "teach/describe.h"

enum {
    MARGIN = 16,
    GUTTER = 28,
    NARROWEST_PANEL = 300,
    NARROWEST_FIGURE = 520,
    /* Words around the pictures grow with a figure wider than this, to stay legible on a slide. */
    USUAL_WIDTH = 900
};

struct page {
    double panel_width;
    size_t columns;
    double width;
    double zoom;
};

static const struct panel_kind *kind_of(const astar_map *map) {
    static const struct panel_kind *const kinds[] = {
        [ASTAR_GRID] = &grid_panel_kind,
        [ASTAR_GRAPH] = &graph_panel_kind,
    };
    return kinds[astar_map_kind(map)];
}

bool figure_can_show(const astar_map *map, struct diagnostic *error) {
    return kind_of(map)->can_show == NULL || kind_of(map)->can_show(map, error);
}

bool panel_can_label(const astar_map *map) {
    return kind_of(map)->can_label(map);
}

struct figure_plan figure_plan_new(const struct figure_request *request) {
    struct figure_plan plan = {.request = *request, .map = run_map(request->race->runs[0])};
    kind_of(plan.map)->plan(&plan);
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
    page.panel_width =
        larger(plan->picture.x, page.columns == 1 ? NARROWEST_FIGURE : NARROWEST_PANEL);
    page.width = (double)page.columns * (page.panel_width + GUTTER) - GUTTER;
    page.zoom = sqrt(larger(1, page.width / USUAL_WIDTH));
    return page;
}

static enum message outcome_message(struct snapshot now, const struct optimum *optimum) {
    switch (snapshot_status(now)) {
    case RUN_SEARCHING:
        return MSG_FIGURE_SEARCHING;
    case RUN_NO_PATH:
        return MSG_FIGURE_NO_PATH;
    case RUN_FOUND:
        if (!optimum->is_known) {
            return MSG_FIGURE_FOUND;
        }
        return run_cost(now.run) == optimum->cost ? MSG_FIGURE_CHEAPEST : MSG_FIGURE_COSTLY;
    default:
        return MSG_FIGURE_STOPPED;
    }
}

/* Two lines above a picture. Returns their height. */
static double draw_caption(struct figure *figure, const struct figure_plan *plan,
                           const struct page *page, size_t index, struct snapshot now) {
    const struct figure_request *request = &plan->request;
    const struct setup *setup = run_setup(now.run);
    const struct optimum *optimum = race_optimum(request->race, index);
    struct font font = {18 * page->zoom, COLOR_INK, ALIGN_LEFT, true};
    figure_fit_text(
        figure, (struct vector){0, 12 * page->zoom}, font, page->panel_width,
        SAY(request->language, MSG_FIGURE_RUN,
            {"run", describe_run(request->language, setup, &request->lineup->runs[index]).text},
            {"formula", describe_formula(request->language, &setup->options).text})
            .text);
    int decimals = number_decimals_for_pair(run_cost(now.run), optimum->cost);
    font = (struct font){15 * page->zoom, COLOR_INK, ALIGN_LEFT, false};
    figure_fit_text(figure, (struct vector){0, 35 * page->zoom}, font, page->panel_width,
                    SAY(request->language, outcome_message(now, optimum),
                        {"expanded", number_count(snapshot_counters(now).expanded).text},
                        {"open", number_count(snapshot_counters(now).open).text},
                        {"cost", number_cost(run_cost(now.run), decimals).text},
                        {"best", number_cost(optimum->cost, decimals).text})
                        .text);
    return 52 * page->zoom;
}

/* Draws at the figure's origin, and moves that to the panel's foot. */
static void draw_panel(struct figure *figure, const struct figure_plan *plan,
                       const struct page *page, size_t index, size_t step) {
    const struct figure_request *request = &plan->request;
    struct snapshot now = snapshot_of_step(request->race->runs[index], step);
    if (!request->is_bare) {
        figure->origin.y += draw_caption(figure, plan, page, index, now);
    }
    figure->origin.x += (page->panel_width - plan->picture.x) / 2;
    struct vector foot = {MARGIN, figure->origin.y + plan->picture.y + MARGIN / 2.0};
    struct figure_panel panel = panel_open(request, now);
    kind_of(plan->map)->draw(figure, plan, &panel);
    scene_close(&panel.scene);
    figure->origin = foot;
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
                    room_for_step,
                    SAY(request->language, MSG_FIGURE_STEP, {"step", number_count(step).text},
                        {"last", number_count(race_reach(request->race)).text})
                        .text);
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
        figure.origin = (struct vector){MARGIN + (double)column * (page.panel_width + GUTTER), top};
        draw_panel(&figure, plan, &page, i, step);
    }
    struct figure_legend legend = {
        .figure = &figure, .request = request, .width = page.width, .zoom = page.zoom};
    kind_of(plan->map)->draw_legend(&legend, plan);
    figure.size =
        (struct vector){page.width + 2 * MARGIN,
                        figure.origin.y + legend_height(&legend) + (request->is_bare ? 0 : 8)};
    return figure;
}
