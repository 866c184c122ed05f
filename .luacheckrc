-- Froth's names, which a test compares with `froth schema --lua`.
stds.froth = {globals = {"world"}, read_globals = {
    "Attractor", "Backdrop", "Bezier", "BlobSkin", "Box", "Breakable", "Bungee", "Buoyancy", "Capsule", "Caption",
    "Circle", "Color", "Compound", "Confinement", "ConstantForce", "Decal", "DistanceJoint", "Drag", "Emitter",
    "Explosion", "FollowCamera", "Font", "Formula", "Friction", "FrictionJoint", "GearJoint", "Gravitation", "Gravity",
    "Image", "KeyForce", "KeyMotor", "KeyTorque", "LineArt", "MotorJoint", "MutualGravitation", "Path", "Polygon",
    "Polyline", "Poster", "PrismaticJoint", "PulleyJoint", "RadialAcceleration", "RadialForce", "RandomForce",
    "RevoluteJoint", "RopeJoint", "Spiral", "Spring", "Steering", "Thrust", "Torque", "TorsionSpring", "Turbulence",
    "Tween", "Vortex", "Wander", "WeldJoint", "WheelJoint", "Wind", "WorkTable", "World", "addBlob", "addCar",
    "addChain", "addCharacter", "addCloth", "addRagdoll", "addTiles", "angleBetween", "angleOf", "app", "areaOf",
    "carve", "clampLength", "cross", "cut", "decoration", "defOf", "differenceOf", "dot", "drive", "ease", "effects",
    "equal", "fastCos", "fastExp", "fastSin", "field", "forever", "pi",
    "generator", "intersectionOf", "length", "lengthSquared",
    "limited", "liquids", "mix", "noise", "normalize", "pairwise", "parameters", "perp", "placesOf", "play",
    "playSound", "predictCollision", "predictPath", "randomUnit", "regularPolygon", "rotate", "shatter", "slice",
    "soundNames", "start", "textWidth", "traceBody", "travel", "unionOf", "vec2", "wait", "watch",
}}
std = "lua54+froth"
max_line_length = 120
