#include "input/party.h"

uint32_t party_people(const Party *party)
{
    uint32_t people = 0;
    for (int32_t player = 0; player < party->count; player++) {
        people |= (uint32_t)(party->devices[player] != 0) << player;
    }
    return people;
}

void party_seat(const Party *party, Seat seats[PLAYERS_MAX], bool uses_pad)
{
    for (size_t i = 0; i < PLAYERS_MAX; i++) {
        seats[i] = (Seat){party->devices[i], !(party->devices[i] & DEVICE_KEYBOARD) || uses_pad};
    }
}

int32_t party_reseat(uint32_t people, Seat seats[PLAYERS_MAX], DeviceSet attached, bool uses_pad)
{
    int32_t count = 0;
    uint32_t seated = 0;
    for (int32_t player = 0; player < PLAYERS_MAX; player++) {
        count += (people >> player & 1U) != 0;
        seated |= (uint32_t)(seats[player].devices != 0) << player;
    }
    if (count > 1 && seated == people) {
        return NONE;
    }
    bool has_pads = uses_pad && (attached & (DeviceSet)DEVICE_KEYBOARD << count);
    DeviceSet next = has_pads ? DEVICE_FIRST_PAD : DEVICE_KEYBOARD;
    int32_t lacking = NONE;
    for (int32_t player = 0; player < PLAYERS_MAX; player++) {
        DeviceSet devices = !(people >> player & 1U) ? 0 : count > 1 ? next : DEVICES_ALL;
        seats[player] = (Seat){devices, !(devices & DEVICE_KEYBOARD)};
        lacking = devices == next && !(next & attached) ? player : lacking;
        next <<= devices != 0;
    }
    return lacking;
}

int32_t party_player_with(const Seat seats[PLAYERS_MAX], DeviceSet device)
{
    for (int32_t player = 0; player < PLAYERS_MAX; player++) {
        if (seats[player].devices & device) {
            return player;
        }
    }
    return NONE;
}
