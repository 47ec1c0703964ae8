from wordings import table


@table(
    {
        "0142": "oh one four two | zero one four two | o one four two | 01-42 | "
        "nought, one, four, two | um, oh one, uh, four two | it's 0142 | ０１４２",
        "077": "oh double seven | 0 double 7",
        "007": "double oh seven | double-oh seven | double [oh seven]",
        "9991": "triple nine one | treble nine, one",
        "2345": "twenty three forty five | twenty-three forty-five | oh, it's 2345 | "
        "oh, 2345 | two thousand three hundred and forty five",
        "800": "eight hundred | [eight] hundred",
        "18005550199": "one eight hundred five five five oh one nine nine | "
        "+1 (800) 555-0199 | 1.800.555.0199",
        "0800123": "oh eight hundred one two three",
        "442079460000": "+44 (0)20 7946 0000 | plus four four 20 7946 0000",
        "1905": "nineteen oh five",
        None: "AB123 | 123 or 456 | oh | double | 12 double | my number | the 3rd | 456 sorry 457",
    }
)
def test_digits(resolve, words, expected):
    assert resolve("digits", words).value == expected


def test_a_pattern_must_fit_the_whole_value(resolve):
    assert resolve("digits", "12 34", pattern=r"\d{4}").value == "1234"
    assert resolve("digits", "12 345", pattern=r"\d{4}").value is None


@table(
    {
        "kim@example.org": "kim@example.org | Kim@Example.ORG. | <kim@example.org> | "
        "kim at example dot org | k i m at example dot o r g | K-I-M at example.org | "
        "it's kim at example dot org please | my email address is kim@example.org | "
        "email me at kim at example dot org | kim (at) example (dot) org | "
        "kim, k i m, at example dot org | kilo india mike at example dot org | "
        "kim @ example . org | k as in kite i m at example dot org, all lower case | "
        "mailto:kim@example.org",
        "kim.lee@example.co.uk": "kim dot lee at example dot co dot uk | "
        "kim dot l double e at example.co.uk | kim dot lee@example.co.uk",
        "kim_lee-85@my-mail.com": "kim underscore lee dash eighty five at my hyphen mail dot com",
        "kimlee007@example.com": "kim lee double oh seven at example dot com | "
        "kim lee zero zero seven at example dotcom",
        "kim1985@gmail.com": "kim nineteen eighty-five at g mail dot com",
        "one+a@example.com": "one+a@example.com",
        "j.novak@example.com": "j dot novak that's n o v a k at example dot com | "
        "it's j dot novak, that's N-O-V-A-K, at example dot com",
        "dot@example.com": "dot at example dot com",
        None: "kim at example | kim | at example dot org | a@example.org or b@example.org | "
        "kim dot at example dot org",
    }
)
def test_email(resolve, words, expected):
    assert resolve("email", words).value == expected


@table(
    {
        "Smith": "S-M-I-T-H | s m i t h | S, M, I, T, H | S. M. I. T. H. | Smith, S-M-I-T-H | "
        "Smith, that's s m i t h | sierra mike india tango hotel | S as in sugar, M, I, T, H | "
        "capital S m i t h | it's S-M-I-T-H | S - M - I - T - H",
        "Bell": "B E double L | B as in bravo, E, double L | B-E-double-L | b for bob e l l | "
        "B-E-double L",
        "Kim Smith": "Kim S-M-I-T-H | K-I-M S-M-I-T-H | k i m space s m i t h | "
        "Kim Smith (S-M-I-T-H) | Kim Smith, K-I-M",
        "Jon Smyth": "Jon Smith, spelled S-M-Y-T-H",
        "O'Neil": "O apostrophe N E I L",
        "Ng": "N G | N-G",
        "John": "j oh h n",
    }
)
def test_spelled_names(resolve, words, expected):
    assert resolve("text", words, question="What is your name?").value == expected


@table(
    {
        "AB123": "A B one two three | a b 1 2 3 | alpha bravo one two three | "
        "AB one two three | A-B-1-2-3 | A B one twenty-three",
        "BA2490": "B A two four nine oh | ba two four nine zero",
        "X77K": "X double seven K | x-ray seven seven kilo",
        "SW1A1AA": "S W one A one A A",
        "QX-42": "Q X dash four two",
        "12B": "twelve B",
        "0142": "oh one four two",
        "flight BA249": "flight B A two four nine",
    }
)
def test_spelled_codes(resolve, words, expected):
    assert resolve("text", words).value == expected


@table(
    {
        "as said": "Gray Street | the Old  Mill | Hotel India | Mike | Victor Mike | "
        "J R R Tolkien | J. K. Rowling | U.S.A. | SW1A 1AA | AB-123 | ab 123 | Formula One | "
        "a ten | Seven Eleven | twenty one | double room | Double Decker | Plan B | T-shirt | "
        "X-ray | I want a dash of milk | vitamin B 12 | Delta 123 | 12 A High Street | A | "
        "Zoë O'Neil | 東京 | Mike O'Neil | a B&B | B & Q | 1-2-3 | Oh no | "
        "A for effort and more | a golf hotel | one two bedroom flat | 4 x 4 | 10 20 30 | "
        "Charlie, Mike and Oscar | a double espresso | Juliet, Oscar, Mike Smith",
    }
)
def test_ordinary_text_stays(resolve, words, expected):
    assert resolve("text", words).value == words


def test_a_code_takes_the_layout_of_its_pattern(resolve):
    assert resolve("text", "ab 123", pattern=r"[A-Z]{2}\d{3}").value == "AB123"
    assert resolve("text", "a b one two three", pattern=r"[A-Z]{2}-\d{3}").value == "AB-123"
    assert resolve("text", "AB12", pattern=r"[A-Z]{2}\d{3}").value is None


@table(
    {
        "1234": "no. 1234 | order 1234 | ref 1234 | on 1234 | ext. 1234 | xxxx1234 | "
        "last four are 1234 | last 4 digits 1234 | 1234, I think",
        "19": "one niner",
        None: "555 1234 ext 5 | X12B",
    }
)
def test_digits_after_a_label(resolve, words, expected):
    assert resolve("digits", words).value == expected


@table(
    {
        "kim@example.org": "to kim@example.org | at kim@example.org | "
        "Kim Lee <kim@example.org> | my work one kim@example.org | yes, kim@example.org | "
        "kim@example.org. Thanks | to kim at example dot org | sure, kim at example dot org | "
        "that would be kim at example dot org | kim at example dot org is my email | "
        "kim with a k at example dot org | capital K i m at example dot org",
        "kim@example.co.uk": "kim at example dot co uk",
        "kim@acme.works": "kim@acme.works | kim at acme dot works",
        "kimlee@example.org": "kim lee@example.org",
        "kw@example.org": "k double u at example dot org",
        "capital.fm@example.org": "capital dot f m at example dot org",
    }
)
def test_words_beside_an_address_are_not_joined_to_it(resolve, words, expected):
    assert resolve("email", words).value == expected


@table(
    {
        "Siobhan": "Shivon, that's S-I-O-B-H-A-N",
        "Siobhan Murphy": "Shivon Murphy, spelled S-I-O-B-H-A-N",
        "Kim Nguyen": "Kim Win, spelt N G U Y E N",
        "Jon Smyth": "Jon Smith, J O N S M Y T H",
        "Smith": "Smith S.M.I.T.H.",
        "Watt": "double u a t t",
    }
)
def test_letters_put_right_what_was_heard(resolve, words, expected):
    assert resolve("text", words, question="What is your name?").value == expected


@table(
    {
        "Kim Lee": 'Kim Lee. | Kim Lee, | "Kim Lee" | “Kim Lee”.',
        "Acme Ltd.": "Acme Ltd.",
        "Kim L.": "Kim L.",
        "Oliver!": "Oliver!",
        ".": ".",
    }
)
def test_text_loses_only_the_sentences_punctuation(resolve, words, expected):
    assert resolve("text", words, question="What is your name?").value == expected


@table(
    {
        "AB123": "AB123. | ref AB123 | #AB123 | it is AB123 | ab123, thanks",
        None: "not AB123 | AB123 or AB124",
    }
)
def test_a_pattern_finds_its_code(resolve, words, expected):
    assert resolve("text", words, pattern=r"[A-Z]{2}\d{3}").value == expected
