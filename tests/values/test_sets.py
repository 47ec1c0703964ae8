from wordings import table

from slotwise.schema import Choice

PLACES = (
    *("Mill Road Dental", "Riverside Practice", "St John's Clinic", "The Gables", "Café Zoë"),
    *("Oakfield North", "Oakfield South", "New York", "Boston", "Austria", "Terminal 2"),
    *("Dr Anita Patel", "Marks & Spencer", "Birmingham"),
)


@table(
    {
        "Mill Road Dental": "mill road dental | Mill Rd Dental | Mil Road Dentl | Mill Road | "
        "millroad dental",
        "Riverside Practice": "Riverside | the Riverside Practice | Riverside Practise | "
        "river side practice | riversdie | the Riverside one | Riverside clinic | river side",
        "St John's Clinic": "saint johns clinic | St. John’s",
        "The Gables": "Gables",
        "Café Zoë": "cafe zoe",
        "Oakfield North": "oakfeild north",
        "Terminal 2": "terminal two",
        "Dr Anita Patel": "Doctor Patel | Patel",
        "Marks & Spencer": "marks and spencers",
        "Birmingham": "Birmingam | Burmingham",
        None: "Hill Road Dental | Riverside Hospital | Oakfield | Oakfield East | York | "
        "Bolton | Australia | Terminal 3 | Dental | Practice | the | Road | "
        "Birmingham Airport | Dr Raj Patel | ???",
    }
)
def test_values(resolve, words, expected):
    assert resolve("text", words, name="clinic", values=PLACES).value == (expected or words)


def test_a_spelled_name_snaps(resolve):
    assert resolve("text", "B-O-S-T-O-N", values=PLACES).value == "Boston"


def test_a_long_list(resolve):
    values = tuple(f"Depot {n} Kingsway" for n in range(5000))
    assert resolve("text", "depot 4321 kingswya", values=values).value == "Depot 4321 Kingsway"
    assert resolve("text", "Depot 9999 Kingsway", values=values).value == "Depot 9999 Kingsway"


CHOICES = (
    Choice("check-up", ("exam",)),
    *map(Choice, ("C", "C++", "m", "M", "08", "2", "battery", "$", "$$", "A+", "A-")),
)


@table(
    {
        "check-up": "check-up | Check Up | checkup | a check-up. | check-ups | EXAM | exams",
        "C": "c",
        "C++": "c++",
        "m": "m",
        "M": "M",
        "08": "08 | eight",
        "2": "two",
        "$$": "$$",
        "battery": "batteries",
        "A-": "a-",
        None: "check | filling | not a check-up | ? | C# | A",
    }
)
def test_choices(resolve, words, expected):
    assert resolve("text", words, choices=CHOICES).value == expected


def test_typed_choices_are_found_by_value(resolve):
    times = (Choice("09:00"), Choice("17:30"), Choice("20:00"))
    assert resolve("text", "half five", choices=times).value == "17:30"
    assert resolve("text", "8", choices=times).value == "20:00"
    assert resolve("text", "8 am", choices=times).value is None
    assert resolve("text", "two o'clock", choices=(Choice("9am"), Choice("2pm"))).value == "2pm"
    assert resolve("integer", "a couple", choices=(Choice("1"), Choice("2"))).value == "2"


@table(
    {
        True: "yes | True | Yeah, sure | y | of course | I do | why not | no problem | "
        "that's right | please",
        False: "no | False | nope | no thanks | no need for parking | I don't | "
        "absolutely not | without",
        None: "maybe | not sure | I don't mind | no idea | yes and no | parking | right side",
    }
)
def test_boolean(resolve, words, expected):
    assert resolve("boolean", words).value is expected


@table(
    {
        "Boston": "from Boston | to Boston, please. | Boston works",
        "Dr Anita Patel": "with Dr Patel",
        "Mill Road Dental": "the one on Mill Road",
        "not Boston": "not Boston",
    }
)
def test_values_in_a_sentence(resolve, words, expected):
    assert resolve("text", words, values=PLACES).value == expected


def test_another_name_is_not_a_slip(resolve):
    for words in ("prednisolone", "Dr Chan", "Cross"):
        assert (
            resolve("text", words, values=("Prednisone", "Dr Chen", "Kings Cross")).value == words
        )


@table(
    {
        "check-up": "for a check-up | an exam, please",
        "battery": "by battery | the battery one",
    }
)
def test_choices_in_a_sentence(resolve, words, expected):
    assert resolve("text", words, choices=CHOICES).value == expected


@table(
    {
        True: "I don't see why not | I wouldn't say no | I can't live without it | "
        "go for it | I think so | mm-hmm",
        False: "uh-uh | I don't think so",
        None: "I can't remember | I haven't decided | I'm not too sure | "
        "makes no difference | not important | no, I do",
    }
)
def test_a_negative_word_is_not_always_a_no(resolve, words, expected):
    assert resolve("boolean", words).value is expected
