/* What a level's triggers can still do to a puzzle: the parts that they move, the poses that those
 * come to rest in, and the lines of [triggers], cut down to what bears on the way. See docs/nav.md.
 */
#pragma once

#include "cinderhold/sim/level.h"

typedef int32_t EffectId;

typedef enum { PART_FLOOR, PART_CEILING, PART_STYLE, PART_DOOR, PART_KIND_COUNT } PartKind;

/* The value of a door's pose when it is open. Its leaves go that far. */
enum { DOOR_AJAR = 32 * FIXED_UNIT };

/* The floors, ceilings or style of one tag's cells, or a door that may shut. Each pose is an
 * effect, and a cautious puzzle has one of them at a time. The first is the part as it is now. */
typedef struct {
    PartKind kind;
    int32_t subject; /* an index into the grid's groups or doors */
    EffectId first_pose;
    int32_t pose_count;
    EffectId cycle;          /* the pose that it keeps once a loop drives it, or 0 */
    Fixed least, most;       /* of its cells now */
    int32_t wait, closes_in; /* of a door that shuts by itself; otherwise NONE */
    bool only_opens;         /* it is solid, and can make way once */
} Part;

typedef struct {
    int32_t part;
    Fixed value;       /* a height or a style. For a cycle, the highest that is surely come to */
    Fixed low;         /* and the lowest */
    bool doubtful;     /* nobody can rely on its cells */
    bool fleeting;     /* only a loop passes through it, so it has no patches */
    bool is_ground;    /* some patch needs it */
    EffectId moves[2]; /* a style: the poses that its own heights put the floor and ceiling in */
} Pose;

typedef enum { ORDER_WAIT, ORDER_SEND, ORDER_GAIN, ORDER_POSE } OrderKind;

typedef struct {
    OrderKind kind;
    EffectId effect;
    int32_t amount; /* the tics that a wait or a gain takes, or the speed of a move */
} Order;

typedef struct {
    EffectId signals[TRIGGER_SIGNALS_MAX];
    int32_t signal_count;
    EffectId done; /* it will not start again. The effects of having heard each signal follow */
    int32_t first_order, order_count;
    int32_t next, resumes_in; /* as the puzzle begins; NONE when it is not running */
    uint32_t heard;           /* likewise, a bit for each signal */
    int32_t line;             /* one more than its index in [triggers], or 0 */
    bool repeats;
    bool loops;   /* once started, it starts itself for ever */
    bool started; /* it has been */
} Rule;

typedef struct {
    Part *parts;
    Pose *poses; /* by effect, from `first_pose` */
    Rule *rules;
    Order *orders;
    int32_t part_count, pose_count, rule_count, order_count;
    EffectId first_pose;
    EffectId unsettled; /* what was under way as the puzzle began has yet to run its course */
    EffectId confused;  /* the lines did more than can be followed */
    EffectId ended[2];  /* a line has taken the exit, or the secret one */
    bool stirs;         /* some signal can take a way away */
    bool busy;          /* something that will end is under way as the puzzle begins */
    bool unsettles;     /* and it can take a way away */
    bool in_mid_stride; /* the player is on the move already */
} Machinery;

/* Null for an effect that is no pose. */
static inline const Pose *machinery_pose(const Machinery *machinery, EffectId effect)
{
    return (uint32_t)(effect - machinery->first_pose) < (uint32_t)machinery->pose_count
               ? &machinery->poses[effect - machinery->first_pose]
               : NULL;
}

/* The pose of a floor, ceiling or door that has this value, or 0. */
EffectId part_pose_at(const Machinery *machinery, const Part *part, Fixed value);
