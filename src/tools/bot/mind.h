/* What the bot knows and intends. Each tic it looks about, keeps its goal and route up to date,
 * picks a target and a weapon, and tries a few ways of moving against all that might hurt it. */
#pragma once

#include "cinderhold/nav/guide.h"
#include "cinderhold/nav/proof.h"
#include "manner.h"
#include "vec2d.h"

enum { FOES_MAX = 20, MISSILES_MAX = 24, OBSTACLES_MAX = 24, CRUSHERS_MAX = 16, RESERVED_MAX = 12 };

/* The speed that each point of a command's thrust adds. */
enum { THRUST_STEP = FIXED_UNIT / 32 };

typedef struct {
    const Thing *thing;
    const ActorProfile *profile;
    Vec2d at;
    double distance, radius;
    bool seen;
    bool unbarred; /* and no grate is between */
    bool level;    /* and blows can be exchanged at its height */
    bool hostile;  /* awake, and after this player */
    bool attacking;
    Fixed eye;
    bool shielded; /* toward the bot */
    bool lobbable; /* by aiming `lob_pitch` radians up */
    double lob_pitch;
    bool overlooked, fumbled; /* its attack is not dodged, or not kicked */
} Foe;

/* A projectile, a monster that charges or leaps, or something that is about to burst. */
typedef struct {
    Vec2d at, velocity;
    double radius, damage, blast, homing;
    double burst_tics;
    double z, climb, gravity; /* of its middle */
    double height;            /* or 0, if it is in the way at every height */
    double speed;             /* by which it is judged whether a kick sends it back; or 0 */
} Missile;

typedef struct {
    Vec2d at;
    double radius, blast;
    const Thing *thing;
    bool level; /* it is in the way at this height */
} Blocker;

typedef struct {
    Tag tag;
    int32_t tics; /* until it comes down on whoever is under it */
} Crusher;

/* One tic's view. The nearest of each kind are kept. */
typedef struct {
    const World *world;
    const Player *player;
    const Thing *body;
    Vec2d at, velocity;
    double radius;
    Fixed floor, eye; /* heights */
    Foe foes[FOES_MAX];
    Missile missiles[MISSILES_MAX];
    Blocker blockers[OBSTACLES_MAX + 1];
    Crusher crushers[CRUSHERS_MAX];
    int32_t foe_count, missile_count, blocker_count, crusher_count;
    bool is_one_dying;        /* of the monsters, which may yet turn into another */
    double monster_health;    /* of all that are alive */
    const WeaponProfile *lob; /* an attack that it has which falls, or null */
    const Foe *target;        /* or null */
    Foe obstruction;          /* a barrel to be cleared away */

    const Thing *leader;                 /* the person whom it stays with in co-op, or null */
    const Thing *reserved[RESERVED_MAX]; /* pickups to keep off, for people's sake */
    int32_t reserved_count;
} Surroundings;

typedef enum {
    GOAL_NONE,
    GOAL_WALK,  /* to a place */
    GOAL_FETCH, /* a pickup */
    GOAL_HUNT,  /* a thing, which may move */
    GOAL_SNIPE, /* a thing, from a place */
    GOAL_WORK,  /* a switch, an exit or a push-wall */
    GOAL_BREAK, /* a wall, from a place */
    GOAL_DASH,  /* to a place, while the way is open */
    GOAL_HIDE,
    GOAL_LOOK, /* at a cell */
    GOAL_READ, /* a note on a wall */
} GoalKind;

typedef struct {
    GoalKind kind;
    int32_t key; /* what it is about: see goal_key_of_thing() and goal_key_of_cell() */
    PatchId patch;
    Vec2 place;
    ThingRef thing;
    int32_t site; /* or the cell to look at or read */
    double worth;
    double urgency; /* from 0 to 1: how much it counts in the middle of a fight */
    int32_t cost;
} Goal;

enum { ROLLOUT_TICS = 22 };

/* Where the bot would be on each coming tic. */
typedef struct {
    Vec2d at[ROLLOUT_TICS];
    int32_t bumps;
    double fall; /* the health that it would give not to make a fall on the way */
} Rollout;

/* The puzzle, and what has been worked out from it. */
typedef struct {
    Guide guide;
    Progress progress;
    Pathfinder finder;
    bool *open_pads;            /* by zone: taking it leaves the level winnable */
    bool *open_zones;           /* by zone: so does coming to it by a drop, or from a wedge */
    bool *useful_effects;       /* some door waits for it */
    Answer *safe_pushes;        /* by site; unknown until asked */
    uint16_t *tolls;            /* by cell */
    bool *open_plates;          /* by zone: so does setting off what it gives */
    bool *ending_zones;         /* by zone: it ends the level, and that is not for this bot to do */
    int32_t wanted_interaction; /* the next that winning needs and that may do harm, or NONE */
    PatchId wanted_patch;       /* or else the next such place to step on */
    Move wanted;                /* the move that is either of those */
    bool premature;             /* something harmless has to be seen to before that */
    ZoneId planned_from;
    uint32_t edits; /* of the grid, when the tolls were set */
    bool winnable;
    Answer *verdicts;    /* by zone: whether the level can be won from there; unknown until asked */
    int32_t proofs_left; /* for those */
    bool is_judging;     /* some are shut only because it has yet to get to them */
    int64_t effort;      /* spent on proofs in this tic */
    int32_t made_tic;
    int32_t long_plans; /* of pushes, that it has made in this world */
} Chart;

/* What it has noticed of the thing in one slot. */
typedef struct {
    ThingId id;
    bool known;
    bool overlooked, fumbled;         /* its flight, or its present attack */
    int32_t sensed_tic, aware_tic;    /* when it last saw or heard it, and when that sinks in */
    int32_t attacked_tic, braced_tic; /* likewise, of an attack */
    int32_t shown_tic, open_tic;      /* the first and last of a spell with no wall between */
} Notice;

typedef struct {
    bool seen, read;
    bool moves;       /* it has been seen to change */
    uint8_t look;     /* how it was then */
    uint8_t switches; /* Atlas.switches, when it was last seen */
} Sighting;

typedef struct {
    Sighting *cells;
    uint8_t switches;   /* how many have been thrown */
    int32_t told_until; /* a message explains what changes before this tic */
    double novelty;     /* about how many cells it first saw in the last second */
} Atlas;

/* Errors are in radians. */
typedef struct {
    ThingId target;
    int32_t chosen_tic, aimed_tic; /* the first and last on which it aimed at that */
    double flick, sway;
    double crossing; /* the target's sideways speed */
    uint8_t trigger;
} Hand;

typedef struct {
    int32_t until;
    bool looks_round; /* to either side of `facing` */
    Angle facing;
    Vec2d place;
    const char *last_read;
} Pause;

typedef struct {
    const World *world;
    const Level *level;
    const Tables *tables;
    int32_t tic;
    Vec2 size; /* in cells */

    WeaponProfile attacks[WEAPONS_MAX][ATTACK_COUNT];
    WeaponProfile kick;
    Attack attack; /* that it is using */
    ActorProfile *actors;
    ThingRef *watched; /* all things but scenery and pickups, by rising id */
    int32_t watched_count;
    size_t watched_capacity;
    ThingId last_noticed;
    Chart chart;
    int32_t *shunned_until; /* by goal key */

    Goal goal;
    Route route;
    int32_t waypoint, farthest_waypoint;
    int32_t planned_tic, plan_due_tic;
    int32_t jump_tics; /* left of a running fall, from the waypoint to the next */
    int32_t vent_tics; /* likewise, of a ride on a vent */
    bool crosses;      /* it has set out from over the vent */
    bool dashes;       /* to `dash_end`, once what it sets off is under way */
    Vec2 dash_end;
    int32_t halted_tics;   /* for which it has waited for a machine */
    int32_t careful_until; /* it takes no shortcuts before this tic */
    bool hunted_out;       /* there is no monster left to get at */

    Vec2d last_at;
    int32_t least_cost, headway_tic; /* toward the present goal */
    int32_t fought_tic;              /* when it last had a target */
    int32_t gain_tic;                /* when it last hurt something or got nearer a goal */
    int32_t switched_tic, fired_tic;
    ThingRef target, obstruction;
    int32_t obstructed_tic; /* since when that has been in the way */
    int32_t last_move;
    bool last_move_follows; /* the route */
    int32_t move_due_tic;   /* when it will think again about that */

    Notice *notices; /* by slot; null for a perfect bot */
    Atlas atlas;     /* an explorer's */
    Hand hand;
    Pause pause;
    bool is_lost;
    int32_t fight_began_tic;
    struct {
        int32_t leader;    /* the player whom it last followed */
        int32_t found_tic; /* when there was last a way to them */
    } company;
    struct {
        Vec2 place; /* where it will look for rivals next */
        int32_t until;
    } patrol;
    int32_t circling, circling_until; /* round a rival: 1 or -1 */
} Memory;

typedef struct Bot {
    int32_t player;
    const Manner *manner;
    uint32_t leaders; /* a bit for each player */
    uint64_t seed;
    Random random;
    Memory memory; /* of this world */
} Bot;

static inline int32_t goal_key_of_thing(const World *world, const Thing *thing)
{
    return (int32_t)(thing - world->things.slots);
}

static inline int32_t goal_key_of_cell(CellIndex cell)
{
    return LEVEL_THINGS_MAX + cell;
}

/* mind.c. Whether the world is the one that it remembers, a tic later. */
bool mind_follows(const Memory *memory, const World *world);

/* Starts afresh, so that this world follows. */
void mind_begin(Bot *bot, const World *world);
void mind_forget(Memory *memory);

/* senses.c */
void senses_look(Bot *bot, const World *world, Surroundings *around);
bool senses_is_enemy(const Surroundings *around, const Thing *thing);

/* The bot's body, as it would stand at a place. */
Body senses_body_at(const Surroundings *around, Vec2d place);

/* Whether from there it would see the thing, if that were at `at`. */
bool senses_sees_from(const Surroundings *around, Vec2d place, const Thing *thing, Vec2d at);

/* Until a monster's attack lands; large when it is not winding up. */
int32_t senses_tics_to_strike(const World *world, const Thing *thing);

/* The share of shots with this spread that hit a circle. */
double hit_share(double spread, double radius, double distance);

/* attention.c. The first two are not for a perfect bot. */
void attention_update(Bot *bot, const Surroundings *around);

/* Whether it is aware of the foe. Clears what it has yet to take in. */
bool attention_to_foe(Bot *bot, const Surroundings *around, Foe *foe);
bool attention_to_missile(Bot *bot, const Surroundings *around, const Thing *thing);
bool attention_fumbles(const Bot *bot, const Thing *thing);

/* Whether it could say where the thing is. */
bool attention_knows(const Bot *bot, const Thing *thing);

/* hands.c. As much of a turn as it makes in one tic. */
int32_t hands_turn(const Bot *bot, int32_t wanted);

/* How far from the target it points on this tic, when that is `turn` away. */
int32_t hands_aim_error(Bot *bot, const Surroundings *around, int32_t turn);

/* atlas.c and curiosity.c are for explorers only. */
void atlas_update(Bot *bot, const Surroundings *around);
void atlas_note(Memory *memory, CellIndex cell);
bool atlas_knows(const Memory *memory, CellIndex cell);

/* For a patch that it does not know, and one that it does. Either may have no worth. */
Goal curiosity_at_frontier(const Memory *memory, PatchId patch);
Goal curiosity_beside(const Memory *memory, PatchId patch);

/* Whether it has seen or read what it set out to. */
bool curiosity_is_met(Memory *memory, const Surroundings *around);
bool curiosity_tries_wall(const Bot *bot, CellIndex cell);
bool curiosity_must_hurry(const Memory *memory, const Surroundings *around);

/* Whether it stands still to look, read or think; and if so, how it would turn. */
bool curiosity_pauses(Bot *bot, const Surroundings *around);
int32_t curiosity_glance(const Bot *bot, const Surroundings *around);

/* company.c. Null unless it is a companion in co-op. */
const Thing *company_leader(const Bot *bot, const World *world);
void company_look(const Bot *bot, Surroundings *around);

/* Whether a person has the first claim to it. */
bool company_reserves(const Bot *bot, const Surroundings *around, const Thing *pickup);

/* Sets a goal near the leader. False when there has been no way to them for a while. */
bool company_choose(Bot *bot, const Surroundings *around);
bool company_is_on_a_lift(const Memory *memory, const Surroundings *around);

/* Whether an attack on the target along this line might hurt another player. */
bool company_is_at_risk(const Surroundings *around, const WeaponProfile *weapon, Vec2d line);

/* chart.c. Returns whether goals made from the old chart are void. There may be none yet. */
bool chart_update(Bot *bot, const Surroundings *around);
void chart_free(Chart *chart);

/* Whether the chart is too far out of date for its goal to be pursued. */
bool chart_is_unsettled(const Memory *memory);
bool chart_push_is_safe(Chart *chart, int32_t site);

/* Whether stepping there would set off something that it does not want. */
bool chart_forbids(const Chart *chart, const Patch *patch);

/* needs.c. Worth is on a scale where the next step toward the exit has WORTH_OF_PROGRESS. */
enum { WORTH_OF_PROGRESS = 30 };
enum { WORTH_MAX = 400 };

/* The goal of taking it from this patch. It has no worth if that is of no use or cannot be done.
 * Its cost is that of wading out again. */
Goal needs_fetch(const Bot *bot, const Surroundings *around, PatchId patch, const Thing *pickup);

/* Whether touching it would use it up. */
bool needs_would_take(const Surroundings *around, const Thing *pickup);

/* The damage that its ammunition could do with the weapons that it has. */
double needs_firepower(const Bot *bot, const Surroundings *around);

/* Whether enough monsters are dead for it to leave. */
bool needs_may_leave(const Bot *bot, const World *world);

/* goals.c */
enum { AT_DASH_END = 7 * FIXED_UNIT };
void goals_choose(Bot *bot, const Surroundings *around);

/* The last search must have come to its patch. */
void goals_adopt(Memory *memory, const Surroundings *around, Goal goal);

/* Makes the nearest place out of the foe's sight the goal, if it is within `cost_max`. */
bool goals_find_cover(Bot *bot, const Surroundings *around, const Foe *foe, int32_t cost_max);

/* travel.c */
typedef struct {
    bool exists;
    Vec2d carrot; /* the farthest point of the route that it can head straight for */
    bool is_last;
    bool wades;          /* over harmful floor, on purpose */
    CellIndex pad;       /* the teleporter that it means to take, or NONE */
    const Waypoint *gap; /* that it is squeezing through, or null */
    bool calls;          /* a lift, by using it toward `call` */
    Vec2d call;
    bool waits;  /* for one that is on its way */
    bool breaks; /* a wall, by shooting at `crack` */
    Vec2d crack;
    Fixed crack_z;
} Heading;

Heading travel_heading(Bot *bot, const Surroundings *around);

/* Whether something is to be used now; then `aim` is where to face. */
bool travel_wants_use(const Bot *bot, const Surroundings *around, const Heading *heading,
                      Vec2d *aim, bool *in_reach);

/* Where it stands decides what becomes of it, if working the site sets machines going. */
bool travel_is_placed_for(const Memory *memory, const Surroundings *around, int32_t site);

/* Whether a shut door that it can open is beside it and in reach; then `aim` is where to face. */
bool travel_door_at_hand(const Surroundings *around, Vec2d *aim);

/* terrain.c */
typedef enum { STRIDE_FREE, STRIDE_BLOCKED, STRIDE_FALLS, STRIDE_FALLS_FOR_GOOD } Stride;

/* What moving from `floor` to a point of the patch comes to; `floor` follows. The drop to `goal`,
 * which may be null, is free, and so is one onto a lift that will come back up. */
Stride terrain_stride(const Memory *memory, const Waypoint *goal, Fixed *floor, const Patch *patch,
                      Vec2 point);
void terrain_mind_lifts(Memory *memory, const Surroundings *around, Heading *heading);

/* Whether it is making a running fall; then `command` is all that it does. */
bool terrain_jump(Memory *memory, const Surroundings *around, TicCommand *command);

/* Whether the route has it drop from `floor` about there. */
bool terrain_drops_soon(const Memory *memory, Vec2d at, Fixed floor);

/* machines.c. The opening that a square has now, with any wall that it could shoot away gone. */
Opening machines_opening_at(const Grid *grid, Vec2 point, Fixed radius);

/* What a conveyor there adds to a move. */
Vec2d machines_drift(const Grid *grid, Vec2d at);
void machines_watch_crushers(Surroundings *around);

/* Large where nothing will. */
int32_t machines_tics_to_crush(const Surroundings *around, Vec2d place);

/* Has it wait for floors and crushers, and shoot at walls across its way. */
void machines_mind(Memory *memory, const Surroundings *around, Heading *heading);

/* As terrain_jump(). */
bool machines_ride_vent(Memory *memory, const Surroundings *around, TicCommand *command);

/* squeeze.c */
TicCommand squeeze_through(const Thing *body, const Waypoint *gap);

/* unstick.c */
bool unstick_is_needed(const Bot *bot, const Surroundings *around);
TicCommand unstick_step(const Bot *bot, const Surroundings *around);

/* arms.c */
void arms_pick_target(Bot *bot, Surroundings *around);
Vec2d arms_aim(const Bot *bot, const Surroundings *around);

/* Sets the pitch, and has the game find the height of a target that is too steep for it. */
void arms_set_pitch(const Bot *bot, const Surroundings *around, TicCommand *command);

/* The trigger to hold, if any. */
uint8_t arms_trigger(const Bot *bot, const Surroundings *around, Angle facing);

/* Turns to the heading's crack, and shoots it with whatever is safe and will reach. */
void arms_break_wall(const Bot *bot, const Surroundings *around, const Heading *heading,
                     TicCommand *command);

/* Until a blast that it has fired leaves the weapon; or NONE. */
int32_t arms_tics_to_launch(const Bot *bot, const Surroundings *around);

/* The health that that would cost it, if it moved in this way meanwhile. */
double arms_danger_of_launch(const Bot *bot, const Surroundings *around, Angle facing,
                             const Rollout *rollout);

/* Changes the turn to the nearest with which a blast that is about to be launched flies clear. If
 * there is none, it keeps the aim that it fired with. */
void arms_keep_safe(const Bot *bot, const Surroundings *around, TicCommand *command);

/* attacks.c. In units, the room that it leaves beyond the edge of its own blasts. */
enum { BLAST_MARGIN = 70 };

/* Also settles which attack of the weapon in its hands to use. */
WeaponId attacks_pick(Bot *bot, const Surroundings *around);
const WeaponProfile *attacks_in_use(const Bot *bot, const Surroundings *around);
bool attacks_can_use(const Bot *bot, const Surroundings *around, WeaponId weapon, Attack attack);

/* Whether one has begun and has yet to do all its harm. */
bool attacks_is_under_way(const Bot *bot, const Surroundings *around);
bool attacks_should_reload(const Bot *bot, const Surroundings *around);

/* The share of an attack's damage that would land on the foe from a distance. */
double attacks_accuracy(const WeaponProfile *weapon, const Foe *foe, double distance);

/* Of one pull, once any shield that parries it is out of the way. */
double attacks_damage(const Surroundings *around, const WeaponProfile *weapon, const Foe *foe);
bool attacks_are_parried(const WeaponProfile *weapon, const Foe *foe);

/* lobs.c */
const WeaponProfile *lobs_at_hand(const Bot *bot, const Surroundings *around);
void lobs_work_out(Surroundings *around);
double lobs_tics_to_land(const Grid *grid, Missile missile, int32_t tics_max);

/* kick.c */
bool kick_is_ready(const Bot *bot, const Surroundings *around);
bool kick_is_wanted(const Bot *bot, const Surroundings *around, Angle facing);

/* steering.c. The thrust to apply, in units a tic. */
Vec2d steering_choose(Bot *bot, const Surroundings *around, const Heading *heading, Angle facing);

/* danger.c */
/* The health that it expects to lose. */
double danger_of(const Surroundings *around, const Heading *heading, const Rollout *rollout,
                 double limit);
double danger_of_floor(const Surroundings *around, const Heading *heading, const Rollout *rollout);
bool danger_sees(const Surroundings *around, const Foe *foe, Vec2d place);
double danger_of_blast(const Surroundings *around, double strength, Vec2d centre, Vec2d place);
