cli-bad-setting = { $name } is not valid: it must be { $expected }.
cli-expected = { $field ->
    [port] a port number up to 65535
    [webhook] true or false
    [language] ru or en
    [timezone] a time zone such as Europe/Moscow
    [database] the path of a file
   *[address] an address such as https://example.org
}
cli-bad-env-file = The .env file can't be read. Check its permissions and save it as UTF-8.
