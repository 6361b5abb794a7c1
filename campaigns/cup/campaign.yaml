# Eight schools and a knock-out cup, drawn and ready to play:
#   tankery season show
#   tankery match new qf1 --fixture QF1 --map millbrook
#   tankery start --match qf1
format: 1
name: Eight Schools Cup
forum:
  engine: smf                # smf, phpbb or xenforo
  timezone: UTC              # the zone in which your browser shows post times
  gm: [Umpire]               # your own name on the forum
turn_length: 3 days

rules:
  crews_with_sense: true
  casualties: miss-one       # the badly hurt sit out their school's next match; or none, or lasting

allowance:                   # earned with each match played, and spent with `tankery roster raise` and `swap`
  skill_points: 2
  vehicle_swaps: 1
  max_skill: 6
  max_weight_t: 50

teams:
  Saltmarsh High:
    player: wren
    units:
      Curlew:
        vehicle: Cromwell
        crew:
          - {name: Imogen, post: commander, engineering: 4}
          - {name: Tamsin, post: gunner, gunnery: 5}
          - {name: Bea, post: driver, driving: 4}
      Bittern:
        vehicle: Churchill VII
        crew:
          - {name: Rosalind, post: commander, engineering: 4}
          - {name: Nell, post: gunner, gunnery: 4}
          - {name: Priya, post: driver, driving: 4}
      Dunlin:
        vehicle: M3 Stuart
        crew:
          - {name: Effie, post: commander, engineering: 4}
          - {name: Maud, post: gunner, gunnery: 4}
          - {name: Josie, post: driver, driving: 3}
    reserves:
      - {name: Hattie, gunnery: 4}
      - {name: Coral, driving: 4}

  Eisenbach Gymnasium:
    player: Katrin88
    units:
      Amboss:
        vehicle: Panzer IV H
        crew:
          - {name: Annika, post: commander, engineering: 4}
          - {name: Frauke, post: gunner, gunnery: 4}
          - {name: Silke, post: driver, driving: 5}
      Dachs:
        vehicle: StuG III
        crew:
          - {name: Greta, post: commander, engineering: 4}
          - {name: Wiebke, post: gunner, gunnery: 4}
          - {name: Leyla, post: driver, driving: 4}
      Wiesel:
        vehicle: Panzer 38(t)
        crew:
          - {name: Britta, post: commander, engineering: 4}
          - {name: Jule, post: gunner, gunnery: 3}
          - {name: Merle, post: driver, driving: 4}
    reserves:
      - {name: Ronja, gunnery: 4}
      - {name: Heike, driving: 4}

  Birch Valley Lyceum:
    player: samovar
    units:
      Buran:
        vehicle: T-34/85
        crew:
          - {name: Darya, post: commander, engineering: 4}
          - {name: Oksana, post: gunner, gunnery: 5}
          - {name: Vera, post: driver, driving: 4}
      Medved:
        vehicle: KV-1
        crew:
          - {name: Polina, post: commander, engineering: 4}
          - {name: Zoya, post: gunner, gunnery: 4}
          - {name: Alina, post: driver, driving: 4}
      Strizh:
        vehicle: BT-7
        crew:
          - {name: Inna, post: commander, engineering: 4}
          - {name: Lada, post: gunner, gunnery: 4}
          - {name: Raisa, post: driver, driving: 3}
    reserves:
      - {name: Yulia, gunnery: 4}
      - {name: Nadia, driving: 4}

  Prairie Tech:
    player: dusty_rhodes
    units:
      Bronco:
        vehicle: M4 Sherman
        crew:
          - {name: Dallas, post: commander, engineering: 4}
          - {name: Marisol, post: gunner, gunnery: 4}
          - {name: June, post: driver, driving: 5}
      Coyote:
        vehicle: M18 Hellcat
        crew:
          - {name: Harper, post: commander, engineering: 4}
          - {name: Tess, post: gunner, gunnery: 4}
          - {name: Keisha, post: driver, driving: 4}
      Gopher:
        vehicle: M3 Lee
        crew:
          - {name: Billie, post: commander, engineering: 4}
          - {name: Reno, post: gunner, gunnery: 3}
          - {name: Sadie, post: driver, driving: 4}
    reserves:
      - {name: Jolene, gunnery: 4}
      - {name: Opal, driving: 4}

  Lycée Vauban:
    player: Margaux
    units:
      Bastion:
        vehicle: Char B1 bis
        crew:
          - {name: Océane, post: commander, engineering: 4}
          - {name: Margot, post: gunner, gunnery: 5}
          - {name: Inès, post: driver, driving: 4}
      Rapière:
        vehicle: Sherman Firefly
        crew:
          - {name: Solène, post: commander, engineering: 4}
          - {name: Maëlle, post: gunner, gunnery: 4}
          - {name: Yasmine, post: driver, driving: 4}
      Furet:
        vehicle: M3 Stuart
        crew:
          - {name: Colette, post: commander, engineering: 4}
          - {name: Anouk, post: gunner, gunnery: 4}
          - {name: Lise, post: driver, driving: 3}
    reserves:
      - {name: Manon, gunnery: 4}
      - {name: Odile, driving: 4}

  Kitakaze Girls' School:
    player: hoshi
    units:
      Tsubame:
        vehicle: Type 97 Chi-Ha
        crew:
          - {name: Akane, post: commander, engineering: 4}
          - {name: Chiyo, post: gunner, gunnery: 4}
          - {name: Fumi, post: driver, driving: 5}
      Kuma:
        vehicle: Panther
        crew:
          - {name: Haruka, post: commander, engineering: 4}
          - {name: Izumi, post: gunner, gunnery: 4}
          - {name: Kaede, post: driver, driving: 4}
      Tanuki:
        vehicle: Panzer II
        crew:
          - {name: Nagisa, post: commander, engineering: 4}
          - {name: Ritsu, post: gunner, gunnery: 3}
          - {name: Sumire, post: driver, driving: 4}
    reserves:
      - {name: Tomoe, gunnery: 4}
      - {name: Yae, driving: 4}

  Collegio San Marco:
    player: il_gatto
    units:
      Leone:
        vehicle: P40
        crew:
          - {name: Chiara, post: commander, engineering: 4}
          - {name: Fiamma, post: gunner, gunnery: 5}
          - {name: Giulia, post: driver, driving: 4}
      Vespa:
        vehicle: Hetzer
        crew:
          - {name: Ilaria, post: commander, engineering: 4}
          - {name: Lucia, post: gunner, gunnery: 4}
          - {name: Marta, post: driver, driving: 4}
      Gondola:
        vehicle: Panzer III
        crew:
          - {name: Nives, post: commander, engineering: 4}
          - {name: Paola, post: gunner, gunnery: 4}
          - {name: Serena, post: driver, driving: 3}
    reserves:
      - {name: Viola, gunnery: 4}
      - {name: Zita, driving: 4}

  Fjellheim College:
    player: Tordis
    units:
      Jerv:
        vehicle: T-34/76
        crew:
          - {name: Astrid, post: commander, engineering: 4}
          - {name: Bodil, post: gunner, gunnery: 4}
          - {name: Eira, post: driver, driving: 5}
      Elg:
        vehicle: SU-100
        crew:
          - {name: Gunnhild, post: commander, engineering: 4}
          - {name: Ingrid, post: gunner, gunnery: 4}
          - {name: Liv, post: driver, driving: 4}
      Lemen:
        vehicle: Crusader
        crew:
          - {name: Ragna, post: commander, engineering: 4}
          - {name: Sigrun, post: gunner, gunnery: 3}
          - {name: Turid, post: driver, driving: 4}
    reserves:
      - {name: Unni, gunnery: 4}
      - {name: Ylva, driving: 4}
