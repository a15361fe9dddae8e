/* Who plays, and with which devices. */
#pragma once

#include "cinderhold/sim/world.h"
#include "input/seat.h"

/* A place with no devices is a bot's. */
typedef struct {
    GameMode mode;
    int32_t count;
    DeviceSet devices[PLAYERS_MAX];
} Party;

/* One person, who may pick up any device. */
#define PARTY_ALONE ((Party){MODE_SINGLE, 1, {DEVICES_ALL}})

/* A bit for each player who is a person. */
uint32_t party_people(const Party *party);

/* `uses_pad` says that the last press came from a pad. */
void party_seat(const Party *party, Seat seats[PLAYERS_MAX], bool uses_pad);

/* Shares the devices out among the people of a loaded game, unless each has some already. Returns a
 * player whose pad is not attached, or NONE. */
int32_t party_reseat(uint32_t people, Seat seats[PLAYERS_MAX], DeviceSet attached, bool uses_pad);

/* The player who holds the device, or NONE. */
int32_t party_player_with(const Seat seats[PLAYERS_MAX], DeviceSet device);
