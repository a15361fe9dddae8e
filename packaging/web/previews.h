#pragma once

#include "profile/map_list.h"
#include "session/loader.h"

/* Ends a load that has just begun, if it is for a preview that the site has. */
void previews_serve(Loader *loader);

/* Those that were read before their download had come are then read again. */
void previews_forget_blanks(MapList *maps);
