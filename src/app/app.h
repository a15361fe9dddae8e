/* The game in its window. Time comes in as an argument, so a test can drive it frame by frame. */
#pragma once

#include "overlay.h"
#include "pages/menus.h"
#include "platform/governor.h"
#include "transitions.h"
#include "watch.h"

/* It must stay where it was opened. */
typedef struct {
    Shell shell;
    Menus menus;
    Transitions transitions;
    Watcher watcher;
    FrameTimes frame_times;
    Governor governor;
    FrameCost cost; /* of the last frame; zeroed unless it showed play that may be governed */
    Pace pace;
    int64_t busy_ns; /* how long the shell's request has taken */
    bool wants_screenshot;
} App;

/* Opens the window, and requests what the launch names. False after printing why; close it either
 * way. */
bool app_open(App *app, Launch launch);

/* False when a demo that was asked for could not be written. */
bool app_close(App *app);

/* Performs the request, takes the events that wait, runs the tics that are due, and draws if
 * anything has changed. */
void app_frame(App *app, int64_t now_ns);

/* After a frame in real time, lets its cost change the scale of those to come. */
void app_govern(App *app);

/* Runs frames in real time until the player quits. False if what the launch names did not load, or
 * was not recorded. */
bool app_play(Launch launch);
