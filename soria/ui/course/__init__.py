"""The two schools: the map, the lesson player, and a bench for each kind of exercise."""
