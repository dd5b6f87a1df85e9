// Where each thing stands in each of our places, row by row. p1, p2 and p3 are the people.
// A thing that is not named here takes a free cell.

export const LAYOUTS = {
  gate: ["gran . p1 p1 . hills", "butter . gate gate . p2", "button button gate gate . stump", "button button map bell grass ."],
  hedge: ["hedge hedge door . path .", "hedge hedge p1 . . p2", "broom . cabbages cabbages . chips", "button map cabbages cabbages . ."],
  orchard: [". . tree tree tree beehive", "p1 apple tree tree tree .", ". ladder tree tree tree path", "button ladder . . . ."],
  farm: ["rain . scarves locks . barn", "stove stove p1 p2 lady .", "stove stove sofa sofa cake p3", "button dogs sofa sofa mat ."],
  mill: [". mouse . wheel wheel .", "p1 flour . wheel wheel p2", "big-sheep big-sheep . river . sieve", "big-sheep big-sheep button . . ."],
  fair: ["flags . roundabout roundabout . hill", "p1 . roundabout roundabout . p2", "barrel barrel fat-bag thin-bag wheelbarrow wheelbarrow", "barrel barrel button list wheelbarrow wheelbarrow"],
  bridge: ["cave . p1 p1 horn .", "p2 . bridge bridge . list", ". . bridge bridge . pencil", "button . river stones . ."],
  cave: [". bats . . glow-worms glow-worms", "tunnels tunnels echo . glow-worms glow-worms", "tunnels tunnels . kevin . door", "button . puddle puddle . ."],
  pass: ["rocks rocks . snow . .", "rocks rocks . . . p2", "p1 . campfire campfire . spoon", "button coat campfire campfire tray ."],
  wood: ["squirrels . p1 p1 nightcap hill", "lantern . wood wood . .", "flask . wood wood . p2", "button moss . stream kevin ."],
  pond: [". . . . moon moon", "reeds . frog . moon moon", "reeds . pond pond . .", "button . pond pond whistle ."],
  summit: ["hill . . hat hut hut", "gran p2 . p1 hut hut", "p3 map bench bench crook tea", "everyone button bench bench . ."],
};
