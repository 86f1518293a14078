/* Playing a search at a steady pace. */
#include "base/clock.h"
#include "base/minmax.h"
#include "tui/app.h"

/* In steps a second. */
static const double speeds[] = {0.5, 1, 2, 4, 8, 15, 30, 60, 150, 500, 2000, 10000, 50000, 250000};
static const double seconds_a_frame = 1.0 / 30;

enum {
    USUAL_SPEED = 3
};

static double speed_of(const struct app *app) {
    return speeds[USUAL_SPEED + app->playback.speed];
}

void playback_stop(struct app *app) {
    app->playback.is_playing = false;
}

void playback_toggle(struct app *app) {
    struct study *study = &app->study;
    app->playback.is_playing = !app->playback.is_playing;
    app->playback.due = clock_now();
    if (study->is_walking) {
        app->playback.due += 1 / speed_of(app);
    } else if (app->playback.is_playing && !study->is_by_line &&
               study_step(study) == study_last_step(study)) {
        study_go(study, 0);
        app->playback.due += 1 / speed_of(app);
    } else if (study_is_seeking(study)) {
        study_go(study, study_step(study));
    }
}

static struct sentence speed_text(const struct app *app, enum message message) {
    astar_cost speed = (astar_cost)(speed_of(app) * ASTAR_UNIT);
    return SAY(app->language, message, {"speed", number_shown(speed).text});
}

void playback_change_speed(struct app *app, int by) {
    int fastest = (int)COUNT_OF(speeds) - 1 - USUAL_SPEED;
    app->playback.speed = clamp_int(app->playback.speed + by, -USUAL_SPEED, fastest);
    app->playback.due = clock_now();
    if (!app->playback.is_playing) {
        app_say(app, ROLE_TEXT, speed_text(app, MSG_SPEED).text);
    }
}

struct sentence playback_state(const struct app *app) {
    if (app->playback.is_playing) {
        return speed_text(app, MSG_PLAYING);
    }
    return SAY(app->language, study_is_seeking(&app->study) ? MSG_SEEKING : MSG_NONE, NO_FILLS);
}

double playback_tick(struct app *app, bool *has_moved) {
    struct playback *playback = &app->playback;
    struct study *study = &app->study;
    double now = clock_now();
    if (!playback->is_playing) {
        return WAIT_FOREVER;
    }
    if (now < playback->due) {
        return playback->due - now;
    }
    /* The next step is timed from now, so time spent stopped or busy is never made up in a rush. */
    double speed = speed_of(app);
    size_t steps = study->is_by_line || study->is_walking
                       ? 1
                       : max_size(1, (size_t)(speed * seconds_a_frame + 0.5));
    playback->due = now + (speed * seconds_a_frame > 1 ? seconds_a_frame : 1 / speed);
    playback->is_playing = study_move(study, 1);
    if (playback->is_playing && steps > 1) {
        study_go(study, study_step(study) + steps - 1);
    }
    app->has_drawn_study = false; /* its scrolling was of the last step */
    *has_moved = true;
    return playback->due - now;
}
