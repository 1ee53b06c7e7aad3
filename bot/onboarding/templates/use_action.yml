<% if source %>
      - uses: << source.repository >>/deploy/action@<< source.ref >>
<% else %>
      - uses: actions/checkout@d23441a48e516b6c34aea4fa41551a30e30af803 # v6.1.0
        with:
          sparse-checkout: /<< bundle >>/
          sparse-checkout-cone-mode: false
          persist-credentials: false
      - uses: ./<< bundle >>/deploy/action
<% endif %>
