#pragma once

/// The editor, on the work from last time if there is any. On a `narrow` screen its panel begins put away.
int runPlayground(bool narrow);
