#include "core/material.h"

Vec ramp(const int stops[4], float value)
{
    float t = sat(value) * 2.999f;
    int i = (int)t;
    return mix(rgb(stops[i]), rgb(stops[i + 1]), t - i);
}

const Material PLATE = {{0x090c0c, 0x39442c, 0x818b52, 0xdcdaa4}, .45, 22, .25, .98, .42, .05, .5};
const Material STEEL = {{0x08090e, 0x30353f, 0x7a828c, 0xe4e6e2}, .7, 30, .6, .4, .35, .05, .6};
const Material GUNMETAL = {{0x040407, 0x16181e, 0x383c46, 0x939aa4}, .7, 30, .6, .92, .3, .03, .8};
const Material SUIT = {{0x050508, 0x1b1c23, 0x3c3e46, 0x74757a}, .1, 8, 0, 0, .35, .35, .35};
const Material LEATHER = {{0x0a0606, 0x2e1c13, 0x62422a, 0xa98558}, .2, 10, 0, 0, .45, .25, .6};
const Material REDCLOTH = {{0x10030a, 0x480c0e, 0x8f1e16, 0xcf5a34}, 0, 1, 0, 0, .5, .2, .4};
const Material BRASS = {{0x120904, 0x553410, 0xb4842c, 0xfdeaa4}, .7, 26, .6, 0, .3, .04, .6};
const Material WHITE = {{0x121218, 0x74716a, 0xcac5b2, 0xfffbea}, .3, 20, .1, .6, .3, .04, .5};
const Material RED = {{0x14030a, 0x4e0e0e, 0x9a2418, 0xe07450}, .3, 22, .2, 1, .45, .06, .5};
const Material HAZARD = {{0x160c04, 0x66440c, 0xc89a1c, 0xfbe27a}, .3, 20, .15, .9, .45, .05, .5};
const Material GREEN = {{0x03100a, 0x0c5028, 0x22a044, 0x94f090}, .3, 20, .1, .3, .2, .04, .5};
const Material WOOD = {{0x0c0504, 0x38190c, 0x74401c, 0xc08848}, .35, 18, .1, 0, .6, .1, .7};
const Material HIDE = {
    {0x0e030a, 0x521418, 0xac402a, 0xf2a470}, .4, 24, 0, 0, .55, .5, .42, &CHITIN};
const Material BELLY = {{0x16070c, 0x5e2c26, 0xb47a54, 0xf0d0a0}, .3, 18, 0, 0, .45, .3, .5};
const Material BONE = {{0x140b0a, 0x56402c, 0xb49c70, 0xfaf2d4}, .3, 18, 0, 0, .45, .25, .45};
const Material CHITIN = {{0x05030a, 0x1c141f, 0x453542, 0xa08c8c}, .7, 28, .3, 0, .4, .25, .35};
const Material GORE = {{0x0c0004, 0x3c0206, 0x860a0c, 0xd23c30}, .7, 40, 0, 0, .5, .4, .4, &GORE};
const Material GLOVE = {{0x050506, 0x211d1b, 0x4e443a, 0x9a8a72}, .3, 12, 0, 0, .4, .3, .6};
const Material SKIN = {{0x1a0a0a, 0x58342a, 0xa07254, 0xdcb690}, .15, 12, 0, 0, .25, .12, .6};
const Material SOOT = {{0x020203, 0x08080a, 0x141416, 0x2a2a2c}, .05, 8, 0, 0, .2, 0, 1};
const Material CAST_IRON = {
    {0x060508, 0x24222a, 0x56525a, 0xb8b0a8}, .55, 22, .45, .7, .45, .2, .6, &RUSTY_IRON};
const Material RUSTY_IRON = {
    {0x0e0505, 0x44190c, 0x8e4420, 0xdc9458}, .25, 16, .2, .85, .55, .3, .6, &SOOT};
const Material OLD_BONE = {{0x0e0e0a, 0x4e4a34, 0xb4ac88, 0xfffbe2}, .3, 18, 0, 0, .4, .2, .45};
const Material FIRE = {{0x701004, 0xe8480a, 0xffb028, 0xfffad0}, .glow = true};
const Material FLASH = {{0xe8480a, 0xffa020, 0xffec90, 0xffffff}, .glow = true};
const Material DYING_COAL = {{0x200402, 0x4c0a04, 0x94200a, 0xe05a14}, .glow = true};
const Material MOLTEN = {{0x8a1804, 0xf0580a, 0xffa81e, 0xfff0a0}, .glow = true};
const Material ACID = {{0x0a3c08, 0x2ea010, 0x94ec28, 0xf2ffc0}, .glow = true};
const Material FLAME = {{0x8c1c04, 0xf0640c, 0xffc43c, 0xfffff0}, .flame = 12};
const Material FIREBALL = {{0x5c0e04, 0xc8380a, 0xff9420, 0xfff0a8}, .flame = 25};
const Material GREEN_FIREBALL = {{0x085828, 0x20a82c, 0x90ec40, 0xf8ffd8}, .flame = 24};
const Material COLD_FLAME = {{0x14248c, 0x2068f0, 0x68d0ff, 0xf0ffff}, .flame = 19};
const Material GRAVE_FLAME = {{0x0c5014, 0x30b828, 0xa8f850, 0xf8ffe0}, .flame = 20};
